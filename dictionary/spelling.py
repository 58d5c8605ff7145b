"""From what someone typed to the spelling that the dictionary uses."""

import re
import unicodedata

from dictionary import datafiles

MAX_WORD_LENGTH = 40
PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
WORD = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+")  # a Mac may store an accent apart

AMERICAN = dict(line.split() for line in datafiles.lines(datafiles.DATA_DIR / "british.txt"))
BRITISH = {american: british for british, american in AMERICAN.items()}

# Letters that Unicode does not split into a plain letter and an accent.
UNDECOMPOSED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})

IRREGULAR_PLURALS = {
    "men": "man",
    "children": "child",
    "people": "person",
    "feet": "foot",
    "teeth": "tooth",
    "geese": "goose",
    "mice": "mouse",
    "lice": "louse",
    "oxen": "ox",
    "cacti": "cactus",
    "fungi": "fungus",
    "quizzes": "quiz",
}
PLURAL_ENDINGS = (
    ("s", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ives", "ife"),
    *((f"{end}es", end) for end in ("s", "x", "z", "ch", "sh", "o")),
    *IRREGULAR_PLURALS.items(),
)
PLURAL_TAILS = tuple(plural for plural, _ in PLURAL_ENDINGS)
# Each would otherwise be read as another word: news as new, corps as corp.
NOT_PLURAL = frozenset(
    "news means summons lens mars corps chaos canvas bias physics politics ethics "
    "species series ramen omen".split()
)


def fold(text: str) -> str:
    """Lower case, with accents removed and full-width letters narrowed."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(UNDECOMPOSED)
    return "".join(char for char in decomposed if unicodedata.category(char) not in {"Mn", "Lm"})


def letters(text: str) -> str:
    """The folded text without its spaces and punctuation."""
    folded = fold(text)
    return folded if folded.isalnum() else "".join(filter(str.isalnum, folded))


def words_in(chain: str) -> list[str]:
    """The words of a chain, whatever stands between them."""
    return WORD.findall(chain)


def american(word: str) -> str:
    if word.endswith("s") and word[:-1] in AMERICAN:
        return AMERICAN[word[:-1]] + "s"
    return AMERICAN.get(word, word)


def british(word: str) -> str:
    return BRITISH.get(word, word)


def normalize(text: str) -> str:
    return american(letters(text))


def singulars(word: str) -> list[str]:
    """What the word could be the plural of. The dictionary tells which is real."""
    if not word.endswith(PLURAL_TAILS):
        return []
    if word in NOT_PLURAL or word.endswith("ss") or len(word) < len("men"):
        return []
    return [
        american(word.removesuffix(plural) + singular)
        for plural, singular in PLURAL_ENDINGS
        if word.endswith(plural)
    ]
