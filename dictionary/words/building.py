"""Builds the vocabulary into the database, from the written cards and the data packages."""

from importlib.metadata import version

from common import bulk
from dictionary import datafiles
from dictionary.compounds import editing
from dictionary.models import Edition, Pronunciation, Word
from dictionary.words import cards, derived, sounds

VERSION = 3  # raise it when `build` makes something else of the same data
PLAIN_WEIGHT = 10_000  # ahead of the word's uses as another part of speech


def digest() -> str:
    return datafiles.digest(cards.files(), f"{VERSION} {version('wn')} {version('gruut-lang-en')}")


def is_built() -> bool:
    return Edition.objects.filter(words_digest=digest()).exists()


def build() -> int:
    """Returns the number of cards."""
    rows = {
        (text.spelling, text.pos): (*text, weight) for text, weight in derived.Deriver().cards()
    }
    rows |= {(text.spelling, text.pos): (*text, PLAIN_WEIGHT) for text in cards.plain_senses()}
    rows |= {(text.spelling, text.pos): (*text, 0) for text in cards.written()}
    spoken = sounds.read_all()
    with editing.locked():
        Word.objects.all().delete()
        Pronunciation.objects.all().delete()
        bulk.insert(Word, (*cards.Text._fields, "weight"), rows.values())
        bulk.insert(Pronunciation, ("spelling", "pos", "sounds"), spoken)
        Edition.objects.update(words_digest=digest())
    return len(rows)
