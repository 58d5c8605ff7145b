"""Slurs are never accepted. Crude terms may be typed, but the site never offers one."""

from dictionary import datafiles


def _terms(name: str) -> frozenset[str]:
    """A list's words, and its compounds written as first+second, with their plurals."""
    listed = datafiles.words(datafiles.DATA_DIR / name)
    return listed | {f"{term}s" for term in listed if not term.endswith("s")}


SLURS = _terms("slurs.txt")
CRUDE = _terms("crude.txt") | SLURS


def is_slur(first: str, second: str = "") -> bool:
    return not SLURS.isdisjoint(_forms(first, second))


def is_crude(first: str, second: str = "") -> bool:
    return not CRUDE.isdisjoint(_forms(first, second))


def _forms(first: str, second: str) -> tuple[str, ...]:
    """A word, or either half or the whole of a compound."""
    return first, second, first + second, f"{first}+{second}"
