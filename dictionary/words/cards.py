"""A word card, and the bundled model-written ones. Their format is described in docs/data.md."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from dictionary import datafiles

LEVELS = ("easy", "medium", "hard")
UNPLAYED = "unplayed"  # in place of a level, for a word that the host never brings up
FOLDER = datafiles.DATA_DIR / "cards"
# A word's own card leads, and a form follows its base's card, except for these, such as "saw".
LEADING_READINGS = {
    word: (base, pos)
    for word, base, pos in map(str.split, datafiles.lines(FOLDER.parent / "leading_readings.txt"))
}
OWN_PLURALS = datafiles.words(FOLDER.parent / "own_plurals.txt")


class Text(NamedTuple):
    """What is stored of a card. An unknown field is empty."""

    spelling: str
    pos: str
    level: str  # empty for a card derived from WordNet
    meaning: str
    example: str
    collocations: str  # phrase = gloss; phrase = gloss
    tip: str


@dataclass(frozen=True)
class Collocation:
    phrase: str
    gloss: str


@dataclass(frozen=True)
class Sense:
    pos: str
    meaning: str
    ipa: str | None = None  # only where it differs from the card's

    def __str__(self) -> str:
        return f"({', '.join(filter(None, (self.pos, self.ipa)))}) {self.meaning}"


@dataclass(frozen=True)
class Card:
    word: str
    pos: str
    meaning: str
    ipa: str | None
    tip: str | None
    example: str | None
    collocations: list[Collocation]
    base: str  # differs from `word` for an inflected form or a British spelling
    source: Literal["written", "wordnet"] = "written"
    other_senses: list[Sense] = field(default_factory=list)
    note: str | None = None  # a warning against a likely mix-up


def files() -> list[Path]:
    return sorted(FOLDER.glob("*.txt"))


def written() -> Iterator[Text]:
    """Each word's card, which is for its commonest sense."""
    return (text for text in senses() if text.level)


def senses() -> Iterator[Text]:
    """Each word's card, followed by its other senses. Those have no level."""
    for path in files():
        for line in datafiles.lines(path):
            head, *fields = line.split(" | ")
            word, _, pos = head.partition(" + ")
            if pos:
                meaning, example, phrases, *_ = *fields, "", ""
                fields = [pos, "", meaning, example, phrases, ""]
            yield Text(word, *fields)


def plain_senses() -> Iterator[Text]:
    """For insults and vulgar words. They have no level, as the host never plays them."""
    for line in datafiles.lines(datafiles.DATA_DIR / "plain_senses.txt"):
        word, pos, meaning, *example = line.split(" | ")
        yield Text(word, pos, "", meaning, "".join(example), "", "")


@cache
def form_senses() -> dict[tuple[str, str], Text]:
    """By form and base: "lied" is the past of only one sense of "lie"."""
    rows = (line.split(" | ") for line in datafiles.lines(FOLDER.parent / "form_senses.txt"))
    return {
        (form, base): Text(base, pos, "", meaning, example, phrases, "")
        for form, base, pos, meaning, example, phrases in rows
    }


def collocations(stored: str) -> list[Collocation]:
    return [Collocation(*item.split(" = ")) for item in stored.split("; ") if item]
