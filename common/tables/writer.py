import csv
from collections.abc import Iterable, Sequence
from typing import Protocol

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Writable(Protocol):
    def write(self, text: str, /) -> object: ...


def write_csv(out: Writable, rows: Iterable[Sequence[object]]) -> None:
    csv.writer(out, lineterminator="\n").writerows([_inert(cell) for cell in row] for row in rows)


def as_it_was(cell: str) -> str:
    """Without the apostrophe that `write_csv` may have put before it."""
    return cell[1:] if _inert(cell[1:]) == cell else cell


def _inert(cell: object) -> str:
    """A leading apostrophe makes a spreadsheet show the cell and not run it."""
    text = str(cell).lower() if isinstance(cell, bool) else str(cell)
    return f"'{text}" if text.lstrip(" ").startswith(FORMULA_STARTS) else text
