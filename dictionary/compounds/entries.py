"""The rules for a compound that an editor, a file or a player proposes."""

import re

from dictionary import decency, spelling, wordnet
from dictionary.compounds import refusals
from dictionary.compounds.lexicon import Entry

WRITTEN_FORM = re.compile(r"[a-z][a-z' -]*")


class MalformedError(ValueError):
    """The text is no pair of words."""


class ExcludedError(ValueError):
    """The game's rules leave this pair out."""


def make(first: str, second: str, written: str = "", *, familiar: bool = False) -> Entry:
    first, second = word(first), word(second)
    if decency.is_slur(first, second):
        raise ExcludedError("Slurs are never accepted.")
    for half in (first, second):
        if half in refusals.PARTICLES:
            raise ExcludedError(f"“{half}” is a particle, and particles are not chain words.")
    if second in refusals.SUFFIXES:
        raise ExcludedError(f"“-{second}” is an ending, not a word.")

    written = " ".join(spelling.fold(written).replace("’", "'").split())
    if not written:
        written = first + second if first + second in wordnet.spellings() else f"{first} {second}"
    is_short = len(written) <= len(first + second) + 6
    if not (WRITTEN_FORM.fullmatch(written) and is_short and spells(written, first, second)):
        raise MalformedError(f"“{written[:60]}” is no way to write {first} + {second}.")
    return Entry(first, second, written, familiar)


def spells(written: str, first: str, second: str) -> bool:
    """A half may be plural, possessive or British: bull's-eye, colour scheme."""
    letters = spelling.letters(written)

    def is_form(text: str, half: str) -> bool:
        bases = text, text.removesuffix("s")  # children's
        return any(half in {spelling.american(base), *spelling.singulars(base)} for base in bases)

    seams = range(1, len(letters))
    return any(is_form(letters[:at], first) and is_form(letters[at:], second) for at in seams)


def word(text: str) -> str:
    """One chain word, in the dictionary's spelling."""
    normal = spelling.normalize(text)
    if not text.strip():
        raise MalformedError("A word is missing.")
    if len(normal) > spelling.MAX_WORD_LENGTH:
        raise MalformedError(f"“{text[:20]}…” has more than {spelling.MAX_WORD_LENGTH} letters.")
    if not (normal.isascii() and normal.isalpha()) or len(text.split()) > 1:
        raise MalformedError(f"“{text[:60]}” is not a single word of the letters a to z.")
    return normal
