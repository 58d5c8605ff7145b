"""Excel workbooks (.xlsx)."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import islice
from typing import Any

from common.tables.limits import MAX_BYTES, TableError

EXCEL_ROWS = 1_048_576
MAX_COLUMNS = 100
# Formatting a whole column makes Excel write a million rows that hold nothing.
MAX_BYTES_WITH_EMPTY_ROWS = 10 * MAX_BYTES
EMPTY_ROWS = re.compile(
    rb"(?:<row\b[^<>]*+(?:(?<=/)>|>(?:<c\b[^<>]*+(?:(?<=/)>|></c>))*+</row>))++"
)
EXPANDS = "The workbook expands to more than 20 MB. Save the sheet as CSV, or split it."


def readings(data: bytes) -> Iterator[Iterator[list[str]]]:
    """The rows of each visible sheet."""
    import openpyxl  # noqa: PLC0415 (slow to import, and most workers never need it)

    with _as_table_error():
        book = openpyxl.load_workbook(_without_empty_rows(data), read_only=True, data_only=True)
    return (_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible")


def _without_empty_rows(data: bytes) -> io.BytesIO:
    slim, kept = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(slim, "w") as target:
        if sum(part.file_size for part in source.infolist()) > MAX_BYTES_WITH_EMPTY_ROWS:
            raise TableError(EXPANDS)
        for part in source.infolist():
            with source.open(part) as file:
                # Asking for the declared size bounds the work, even if the declaration lies.
                content = EMPTY_ROWS.sub(b"", file.read(part.file_size))
            kept += len(content)
            if kept > MAX_BYTES:
                raise TableError(EXPANDS)
            target.writestr(part.filename, content)
    return slim


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs declare the wrong size
    with _as_table_error():
        for row in islice(sheet.iter_rows(values_only=True), EXCEL_ROWS):
            yield [_text(value) for value in row[:MAX_COLUMNS]]


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return "" if value is None else str(value)


@contextmanager
def _as_table_error() -> Iterator[None]:
    warnings.filterwarnings("ignore", module="openpyxl")  # about features that hold no cells
    try:
        yield
    except TableError:
        raise
    except Exception as error:  # a damaged file makes openpyxl raise nearly anything
        raise TableError(
            "This is not a readable Excel workbook. Save it again as .xlsx or CSV."
        ) from error
