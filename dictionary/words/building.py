"""Builds the vocabulary into the database, from the written cards and the data packages."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import groupby

from common import bulk
from dictionary import datafiles
from dictionary.compounds import editing
from dictionary.models import Edition, Pronunciation, Word
from dictionary.words import cards, derived, sounds

VERSION = 4  # raise it when `build` makes something else of the same data


@dataclass
class Row:
    text: cards.Text
    weight: int
    place: int | None = None
    further: list[str] = field(default_factory=list)


def digest() -> str:
    return datafiles.digest(cards.files(), f"{VERSION} {version('wn')} {version('gruut-lang-en')}")


def is_built() -> bool:
    return Edition.objects.filter(words_digest=digest()).exists()


def build() -> int:
    """Returns the number of cards."""
    rows = _rows()
    values = ((*row.text, row.weight, row.place, "\n".join(row.further)) for row in rows)
    spoken = list(_sure_sounds(rows))
    with editing.locked():
        Word.objects.all().delete()
        Pronunciation.objects.all().delete()
        bulk.insert(Word, (*cards.Text._fields, "weight", "place", "further"), values)
        bulk.insert(Pronunciation, ("spelling", "pos", "sounds"), spoken)
        bulk.analyze(Word)
        bulk.analyze(Pronunciation)
        Edition.objects.update(words_digest=digest())
    return len(rows)


def _rows() -> list[Row]:
    """One for each word and part of speech. What is written replaces what is derived."""
    deriver = derived.Deriver()
    rows = {
        (text.spelling, text.pos): Row(text, weight, further=deriver.rivals(text))
        for text, weight in deriver.cards()
    }
    for _, senses in groupby([*cards.plain_senses(), *cards.senses()], lambda text: text.spelling):
        for place, text in enumerate(senses):
            row = rows.get((text.spelling, text.pos))
            if row and row.place is not None and place:
                row.further.append(text.meaning)
            else:
                rows[text.spelling, text.pos] = Row(text, row.weight if row else 0, place)
    return list(rows.values())


def _sure_sounds(rows: list[Row]) -> Iterator[tuple[str, str, str]]:
    """Without those of a derived word whose parts of speech may each be said another way."""
    uses = Counter(row.text.spelling for row in rows)
    checked = {row.text.spelling for row in rows if row.place is not None}
    unsure = {word for word in sounds.said_two_ways() if uses[word] > 1} - checked
    return (spoken for spoken in sounds.read_all() if spoken[0] not in unsure)
