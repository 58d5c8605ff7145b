"""Excel workbooks (.xlsx)."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from common.tables import ooxml
from common.tables.limits import MAX_BYTES, TableError

MAX_COLUMNS = 100
MAX_CELLS = 10_000_000  # between A1 and a sheet's last value
# Formatting a whole column makes Excel write a million rows that hold nothing.
MAX_BYTES_WITH_EMPTY_ROWS = 10 * MAX_BYTES
UNREADABLE = (
    CalamineError,
    zipfile.BadZipFile,
    OSError,
    ValueError,
    KeyError,
    SyntaxError,
    NotImplementedError,
)
EXPANDS = "The workbook expands to more than 200 MB. Save the sheet as CSV, or split it."
SPRAWLS = (
    "The sheet “{}” spans more than 10 million cells. Ctrl+End finds a stray value far from the "
    "table. Delete it, or split the sheet."
)


class Book:
    def __init__(self, data: bytes) -> None:
        with _as_table_error():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
            if sum(part.file_size for part in self._archive.infolist()) > MAX_BYTES_WITH_EMPTY_ROWS:
                raise TableError(EXPANDS)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
            self._is_ooxml = ooxml.WORKBOOK in self._archive.namelist()
            self.counts_from_1904 = self._is_ooxml and ooxml.counts_from_1904(self._archive)
        self.is_visible = {
            sheet.name: sheet.visible == SheetVisibleEnum.Visible
            for sheet in self._book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }

    def rows(self, name: str) -> Iterator[list[str]]:
        with _as_table_error(name):
            sheet = self._book.get_sheet_by_name(name)
            if (sheet.total_height + 1) * (sheet.total_width + 1) > MAX_CELLS:
                raise TableError(SPRAWLS.format(name))
            rows = sheet.to_python(skip_empty_area=False)
        for row in rows:
            yield [_text(value) for value in row[:MAX_COLUMNS]]

    def uncalculated(self, name: str) -> list[tuple[int, int]]:
        with _as_table_error(name):
            return list(ooxml.uncalculated(self._archive, name)) if self._is_ooxml else []


def readings(data: bytes) -> Iterator[Iterator[list[str]]]:
    """The rows of each visible sheet."""
    book = Book(data)
    return (book.rows(name) for name, is_visible in book.is_visible.items() if is_visible)


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


@contextmanager
def _as_table_error(sheet: str = "") -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        if "Cell limit" in str(error):  # the reader's own, which is higher
            raise TableError(SPRAWLS.format(sheet)) from error
        raise TableError(
            "This is not a readable Excel workbook. Save it again as .xlsx or CSV."
        ) from error
