"""The lists of what is no content word, although WordNet may have an entry for it."""

from dictionary import datafiles, decency
from dictionary.compounds.refusals import FUNCTION_WORDS

NAMES = datafiles.words(datafiles.DATA_DIR / "names.txt")
ABBREVIATIONS = datafiles.words(datafiles.DATA_DIR / "abbreviations.txt")
NOT_WORDS = (
    FUNCTION_WORDS | NAMES | ABBREVIATIONS | datafiles.words(datafiles.DATA_DIR / "not_words.txt")
)


def is_listed(word: str) -> bool:
    return word in NOT_WORDS or is_slur(word)


def is_slur(word: str) -> bool:
    first, _, rest = word.partition("-")
    return decency.is_slur(first, rest)
