"""Reads a column of dates. It never guesses between day-first and month-first."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from common.tables.limits import TableError

Order = Literal["dmy", "mdy"]

MONTHS = (
    "january february march april may june july august september october november december"
).split()
WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")
TIME = re.compile(r"[t ]\s*\d{1,2}:\d\d.*")
EXCEL_EPOCH = date(1899, 12, 30)
SERIAL = re.compile(r"[3-7]\d{4}(\.0+)?")  # a date cell that lost its format


class AmbiguousDatesError(TableError):
    def __init__(self, example: str) -> None:
        days = parse(example, "dmy"), parse(example, "mdy")
        first, second = (f"{day.day} {day:%B %Y}" for day in days)
        super().__init__(f"“{example}” could be {first} or {second}, and no other date settles it.")


def settle_order(cells: Iterable[str]) -> Order | None:
    """The order that the column's dates prove, or None if no date depends on it."""
    proofs: dict[Order, str] = {}
    doubtful = None
    for cell in cells:
        day_first, month_first = _try(cell, "dmy"), _try(cell, "mdy")
        if day_first and month_first and day_first != month_first:
            doubtful = doubtful or cell
        elif day_first != month_first:
            proofs.setdefault("dmy" if day_first else "mdy", cell)
    if len(proofs) > 1:
        raise TableError(
            f"The dates disagree: “{proofs['dmy']}” has the day first, and “{proofs['mdy']}” "
            "the month. Write them all one way, such as 2027-01-05."
        )
    if doubtful and not proofs:
        raise AmbiguousDatesError(doubtful)
    return next(iter(proofs), None)


def parse(cell: str, order: Order | None = None) -> date:
    if day := _try(cell, order or "dmy"):
        return day
    raise ValueError(f"“{cell[:60]}” is not a date. Write it like 2027-01-05 or 5 Jan 2027.")


def from_1904(cell: str) -> str:
    """Old Mac workbooks count their serials from 1904."""
    return str(date(1904, 1, 1) + timedelta(days=int(cell[:5]))) if SERIAL.fullmatch(cell) else cell


def is_date(cell: str) -> bool:
    return bool(_try(cell, "dmy") or _try(cell, "mdy"))


def _try(cell: str, order: Order) -> date | None:
    text = WEEKDAY.sub("", TIME.sub("", cell[:60].lower()))
    try:
        if SERIAL.fullmatch(text):
            return EXCEL_EPOCH + timedelta(days=int(text[:5]))
        if re.fullmatch(r"\d{8}", text):
            return date.fromisoformat(text)
        year, month, day = _fields(text, order)
        return date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    except (ValueError, OverflowError):
        return None


def _fields(text: str, order: Order) -> tuple[str, str, str]:
    numbers = re.findall(r"\d+", text)
    words = [w for w in re.findall(r"[^\W\d]+", text) if w not in {"st", "nd", "rd", "th", "of"}]
    if words:
        (name,) = words
        (month,) = (
            n for n, full in enumerate(MONTHS, 1) if len(name) > 2 and full.startswith(name)
        )
        day, year = numbers
        return (day, str(month), year) if len(day) == 4 else (year, str(month), day)
    first, second, third = numbers
    if len(first) == 4:
        return first, second, third
    return (third, second, first) if order == "dmy" else (third, first, second)
