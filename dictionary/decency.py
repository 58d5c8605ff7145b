"""Slurs are never accepted. Crude terms may be typed, but the site never offers one.

A word that also has an innocent sense is in neither list. Its other senses are hidden.
"""

from dictionary import datafiles


def _terms(name: str) -> frozenset[str]:
    """A list's words, and its compounds as first+second and closed, with their plurals."""
    listed = datafiles.words(datafiles.DATA_DIR / name)
    listed |= {term.replace("+", "") for term in listed}
    return listed | {f"{term}s" for term in listed if not term.endswith("s")}


SLURS = _terms("slurs.txt")
CRUDE = _terms("crude.txt") | SLURS
HIDDEN_SENSES = frozenset(
    (synset, word)
    for synset, *words in map(str.split, datafiles.lines(datafiles.DATA_DIR / "hidden_senses.txt"))
    for word in words
)


def is_slur(first: str, second: str = "") -> bool:
    return not SLURS.isdisjoint(_forms(first, second))


def is_crude(first: str, second: str = "") -> bool:
    return not CRUDE.isdisjoint(_forms(first, second))


def _forms(first: str, second: str) -> tuple[str, ...]:
    """A word, or either half or the whole of a compound."""
    return first, second, first + second, f"{first}+{second}"
