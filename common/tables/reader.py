"""Finds the table in a file: its sheet or delimiter, its header, and its rows."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from common.tables import text, workbook
from common.tables.limits import MAX_BYTES, MAX_ROWS, TOO_BIG, TableError

ROWS_SEARCHED_FOR_HEADER = 30
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
WORKBOOK = b"PK\x03\x04"
INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\ufeff")

# For each column, the names that people give it (letters only), the most telling first.
Names = Mapping[str, tuple[str, ...]]


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


@dataclass(frozen=True)
class Table:
    columns: Mapping[str, int]  # empty if the file has no header
    rows: list[Row]

    def cell(self, row: Row, column: str) -> str:
        index = self.columns.get(column)
        return row.cells[index] if index is not None and index < len(row.cells) else ""


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TableError(f"Cannot read {path}: {error.strerror}.") from None


def read_table(data: bytes, names: Names, is_header: Callable[[set[str]], bool]) -> Table:
    """`is_header` says whether a row that names these columns is the header."""
    candidates: list[tuple[list[Row], Iterator[Row]]] = []
    failures: list[TableError] = []
    for reading in _readings(data):
        rows = _filled(reading)
        try:
            candidates.append((list(islice(rows, ROWS_SEARCHED_FOR_HEADER)), rows))
        except TableError as error:
            if data.startswith(WORKBOOK):
                raise
            failures.append(error)  # perhaps only the wrong delimiter

    headed = [
        (columns, top[index], chain(top[index + 1 :], rest))
        for top, rest in candidates
        for index, columns in enumerate(_columns(row, names) for row in top)
        if is_header(set(columns))
    ]
    if headed:
        columns, header, body = max(headed, key=lambda found: len(found[0]))
        # Files that were pasted together repeat their header.
        return Table(columns, _limited(row for row in body if row.cells != header.cells))
    if failures and not any(_split_rows(top) for top, _ in candidates):
        raise failures[0]
    if not any(top for top, _ in candidates):
        raise TableError("The file is empty.")
    top, rest = max(candidates, key=lambda found: (_split_rows(found[0]), len(found[0])))
    return Table({}, _limited(chain(top, rest)))


def _readings(data: bytes) -> Iterator[Iterator[list[str]]]:
    if len(data) > MAX_BYTES:
        raise TableError(TOO_BIG)
    if data.startswith(OLD_EXCEL):
        raise TableError("This is an old (.xls) or locked workbook. Save it as .xlsx or CSV.")
    return workbook.readings(data) if data.startswith(WORKBOOK) else text.readings(data)


def _filled(reading: Iterator[list[str]]) -> Iterator[Row]:
    for number, raw in enumerate(reading, start=1):
        if any(raw):
            cells = [cell.translate(INVISIBLE).strip() for cell in raw]
            if any(cells) and not cells[0].startswith("# "):
                yield Row(number, cells)


def _columns(row: Row, names: Names) -> dict[str, int]:
    # "Date (optional)" is a date column.
    titles = [_letters(re.sub(r"\(.*", "", cell[:80])) or cell for cell in row.cells]
    found = {column: [n for n in aliases if n in titles] for column, aliases in names.items()}
    return {column: titles.index(given[0]) for column, given in found.items() if given}


def _letters(title: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", title).casefold()))


def _split_rows(rows: list[Row]) -> int:
    return sum(len(row.cells) > 1 for row in rows)


def _limited(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(rows, MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise TableError(f"The file has more than {MAX_ROWS:,} rows. Split it into smaller files.")
    if not kept:
        raise TableError("The file has a header, but no rows below it.")
    return kept
