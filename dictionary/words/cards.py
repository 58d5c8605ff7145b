"""A word card, and the bundled model-written ones. Their format is described in docs/data.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from dictionary import datafiles

LEVELS = ("easy", "medium", "hard")
FOLDER = datafiles.DATA_DIR / "cards"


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
class Card:
    word: str
    pos: str
    meaning: str
    ipa: str | None
    tip: str | None
    example: str | None
    collocations: list[Collocation]
    base: str  # differs from `word` for an inflected form or a British spelling


def files() -> list[Path]:
    return sorted(FOLDER.glob("*.txt"))


def written() -> Iterator[Text]:
    for path in files():
        yield from (Text(*line.split(" | ")) for line in datafiles.lines(path))


def plain_senses() -> Iterator[Text]:
    """In place of insults. They have no level, as the host never plays them."""
    for line in datafiles.lines(datafiles.DATA_DIR / "plain_senses.txt"):
        word, pos, meaning, example = line.split(" | ")
        yield Text(word, pos, "", meaning, example, "", "")


def collocations(stored: str) -> list[Collocation]:
    return [Collocation(*item.split(" = ")) for item in stored.split("; ") if item]
