"""Builds the vocabulary into the database, from the written cards and the data packages."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from dictionary import bulk, datafiles, editing
from dictionary.models import Edition, Pronunciation, Word
from dictionary.words import cards, derived, sounds


def digest() -> str:
    content = hashlib.sha256(f"{version('wn')} {version('gruut-lang-en')}".encode())
    for path in (*_sources(), Path(derived.__file__)):
        content.update(path.read_bytes())
    return content.hexdigest()


def is_built() -> bool:
    return Edition.objects.filter(words_digest=digest()).exists()


def build() -> int:
    """Returns the number of cards."""
    rows = {text[:2]: (*text, weight) for text, weight in derived.Deriver().cards()}
    rows |= {text[:2]: (*text, 0) for text in cards.written()}
    spoken = sounds.read_all()
    with editing.locked():
        Word.objects.all().delete()
        Pronunciation.objects.all().delete()
        bulk.insert(Word, (*cards.Text._fields, "weight"), rows.values())
        bulk.insert(Pronunciation, ("spelling", "pos", "sounds"), spoken)
        Edition.objects.update(words_digest=digest())
    return len(rows)


def _sources() -> list[Path]:
    return [
        *sorted(cards.FOLDER.glob("*.txt")),
        sounds.CORRECTIONS,
        Path(sounds.__file__),
        datafiles.DATA_DIR / "crude.txt",
    ]
