"""Finds the tables in a file: its sheets or its delimiter, their headers, and their rows."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from common.tables import ooxml, text, workbook
from common.tables.limits import MAX_BYTES, MAX_ROWS, TOO_BIG, TableError

ROWS_SEARCHED_FOR_HEADER = 30
EMPTY = "The file is empty."
TOO_LONG = f"The file has more than {MAX_ROWS:,} rows. Split it into smaller files."
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
WORKBOOK = b"PK\x03\x04"
INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\ufeff")

# For each column, the names that people give it (letters only), the most telling first.
Names = Mapping[str, tuple[str, ...]]
IsHeader = Callable[[set[str]], bool]


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


@dataclass(frozen=True)
class Table:
    columns: Mapping[str, int]  # empty if the file has no header
    rows: list[Row]
    sheet: str = ""  # named only if the workbook has several
    notes: Sequence[str] = ()  # what was not read, and why
    counts_from_1904: bool = False

    def cell(self, row: Row, column: str) -> str:
        index = self.columns.get(column)
        return row.cells[index] if index is not None and index < len(row.cells) else ""

    def place(self, row: Row) -> str:
        return place(row.number, self.sheet)


def place(number: int, sheet: str) -> str:
    return f"row {number} of “{sheet}”" if sheet else f"row {number}"


@dataclass
class Contents:
    tables: list[Table] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # each sheet, and why
    left_out: list[str] = field(default_factory=list)  # the sheets that the caller skipped
    remarks: list[str] = field(default_factory=list)  # on rows that the caller passed over

    @property
    def sheets(self) -> list[str]:
        return [table.sheet for table in self.tables if table.sheet]

    @property
    def notes(self) -> list[str]:
        read = [f"Sheets read: {', '.join(self.sheets)}."] if self.sheets else []
        skipped = [f"The sheet “{name}” is skipped: {why}" for name, why in self.skipped.items()]
        inside = (f"{t.sheet}: {n}" if t.sheet else n for t in self.tables for n in t.notes)
        return [*read, *skipped, *inside, *self.remarks]


class NoRowsError(TableError):
    pass


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TableError(f"Cannot read {path}: {error.strerror}.") from None


def read_table(data: bytes, names: Names, is_header: IsHeader) -> Table:
    """The longest of the file's tables."""
    return max(read_tables(data, names, is_header).tables, key=lambda table: len(table.rows))


def read_tables(
    data: bytes, names: Names, is_header: IsHeader, skip: Collection[str] = ()
) -> Contents:
    """`is_header` says whether a row that names these columns is the header."""
    if len(data) > MAX_BYTES:
        raise TableError(TOO_BIG)
    if data.startswith(OLD_EXCEL):
        raise TableError("This is an old (.xls) or locked workbook. Save it as .xlsx or CSV.")
    if data.startswith(WORKBOOK):
        return _read_sheets(workbook.Book(data), names, is_header, skip)
    return Contents([_best(text.readings(data), names, is_header)])


def _read_sheets(
    book: workbook.Book, names: Names, is_header: IsHeader, skip: Collection[str]
) -> Contents:
    if unknown := set(skip) - book.is_visible.keys():
        raise TableError(f"There is no sheet “{min(unknown)}”, only {', '.join(book.is_visible)}.")
    found, contents, emptiness = {}, Contents(left_out=list(skip)), EMPTY
    for name, is_visible in book.is_visible.items():
        if name in skip or not is_visible:
            contents.skipped[name] = "you left it out." if is_visible else "it is hidden."
            continue
        try:
            found[name] = _best([book.rows(name)], names, is_header)
        except NoRowsError as error:
            contents.skipped[name] = "it has no rows."
            emptiness = str(error) if emptiness == EMPTY else emptiness
    has_headers = any(table.columns for table in found.values())
    for name, table in found.items():
        if has_headers and not table.columns:
            contents.skipped[name] = "it has no header that we know."
            continue
        _refuse_uncalculated(book, name, table)
        sheet = name if len(book.is_visible) > 1 else ""
        contents.tables.append(replace(table, sheet=sheet, counts_from_1904=book.counts_from_1904))
    if not contents.tables:
        raise TableError(" ".join(contents.notes) if len(book.is_visible) > 1 else emptiness)
    if sum(len(table.rows) for table in contents.tables) > MAX_ROWS:
        raise TableError(TOO_LONG)
    return contents


def _refuse_uncalculated(book: workbook.Book, sheet: str, table: Table) -> None:
    for row, column in book.uncalculated(sheet):
        if not table.columns or column in table.columns.values():
            raise TableError(
                f"Cell {ooxml.reference(row, column)} of “{sheet}” is a formula with no stored "
                "value. Open the file in a spreadsheet program and save it."
            )


def _best(readings: Iterable[Iterator[list[str]]], names: Names, is_header: IsHeader) -> Table:
    """The table under the most telling header, of several ways to read one sheet."""
    candidates: list[tuple[list[Row], Iterator[Row]]] = []
    failures: list[TableError] = []
    for reading in readings:
        rows = _filled(reading)
        try:
            candidates.append((list(islice(rows, ROWS_SEARCHED_FOR_HEADER)), rows))
        except TableError as error:
            failures.append(error)  # perhaps only the wrong delimiter

    headed = [
        (columns, top[: index + 1], chain(top[index + 1 :], rest))
        for top, rest in candidates
        for index, columns in enumerate(_columns(row, names) for row in top)
        if is_header(set(columns)) and not _is_comment(top[index])
    ]
    if headed:
        columns, (*above, header), body = max(headed, key=lambda found: len(found[0]))
        _refuse_repeats(header, columns)
        notes = [f"Row {row.number} is above the header, and is not read." for row in above]
        unread = [c for at, c in enumerate(header.cells) if c and at not in columns.values()]
        notes += [f"Columns not read: {', '.join(unread)[:200]}."] if unread else []
        # Files that were pasted together repeat their header.
        table = _table(columns, (row for row in body if row.cells != header.cells), notes)
        titled = {at for at, cell in enumerate(header.cells) if cell}
        return replace(table, notes=[*table.notes, *stray_cells(table.rows, titled)])
    if failures and not any(_split_rows(top) for top, _ in candidates):
        raise failures[0]
    if not any(top for top, _ in candidates):
        raise NoRowsError(EMPTY)
    top, rest = max(candidates, key=lambda found: (_split_rows(found[0]), len(found[0])))
    return _table({}, chain(top, rest), [])


def _table(columns: Mapping[str, int], body: Iterable[Row], notes: list[str]) -> Table:
    rows = list(islice(body, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise TableError(TOO_LONG)
    if comments := [str(row.number) for row in rows if _is_comment(row)]:
        notes.append(
            f"Rows that begin with # are comments, and not read: {', '.join(comments)[:200]}."
        )
        rows = [row for row in rows if not _is_comment(row)]
    if not rows:
        raise NoRowsError("The file has a header, but no rows below it." if columns else EMPTY)
    return Table(columns, rows, notes=notes)


def stray_cells(rows: Iterable[Row], columns: Collection[int]) -> list[str]:
    """A note on the values outside these columns, if there are any."""
    cells = (
        ooxml.reference(row.number - 1, at)
        for row in rows
        for at, cell in enumerate(row.cells)
        if cell and at not in columns
    )
    named = ", ".join(islice(cells, 20))
    return [f"Cells outside the table are not read, such as {named}."] if named else []


def _is_comment(row: Row) -> bool:
    """But "# 12" is a game's number."""
    return row.cells[0].startswith("# ") and not row.cells[0][2:].strip().isdigit()


def _refuse_repeats(header: Row, columns: Mapping[str, int]) -> None:
    titles = _titles(header)
    if repeated := [header.cells[at] for at in columns.values() if titles.count(titles[at]) > 1]:
        raise TableError(
            f"Row {header.number} names a column twice: {', '.join(repeated)}. "
            "Put each game or compound on a row of its own, or rename a column."
        )


def _filled(reading: Iterator[list[str]]) -> Iterator[Row]:
    for number, raw in enumerate(reading, start=1):
        if any(raw):
            cells = [cell.translate(INVISIBLE).strip() for cell in raw]
            if any(cells):
                yield Row(number, cells)


def _titles(row: Row) -> list[str]:
    # "Date (optional)" is a date column.
    return [_letters(re.sub(r"\(.*", "", cell[:80])) or cell for cell in row.cells]


def _columns(row: Row, names: Names) -> dict[str, int]:
    titles = _titles(row)
    found = {column: [n for n in aliases if n in titles] for column, aliases in names.items()}
    return {column: titles.index(given[0]) for column, given in found.items() if given}


def _letters(title: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", title).casefold()))


def _split_rows(rows: list[Row]) -> int:
    return sum(len(row.cells) > 1 for row in rows)
