"""Why two words do not link, in words that a player can act on."""

from typing import NamedTuple

from dictionary import datafiles, decency, spelling, wordnet
from dictionary.compounds.lexicon import Lexicon

PARTICLES = frozenset(
    "up out off over down in on under by for to at away through after "
    "about along around across apart aside".split()
)
FUNCTION_WORDS = datafiles.words(datafiles.DATA_DIR / "function_words.txt")
SUFFIXES = frozenset(
    "ness ful less ment dom ish ly er ers ing ed ism ist ity tion able ible ize ise ous est".split()
)
# Words in their own right (warship, car hood), yet only endings in friendship and childhood.
WORDS_AND_SUFFIXES = frozenset({"ship", "hood", "age", "ward", "wise", "like", "some"})


class Refusal(NamedTuple):
    code: str
    message: str


NO_LETTERS = Refusal("unknown_word", "Type a word, using letters.")
NOT_ALLOWED = Refusal("not_allowed", "That isn’t allowed in this game.")


def explain(lexicon: Lexicon, first: str, second: str, *, backward: bool = False) -> Refusal:
    """The player has just typed `second` or, if `backward`, `first`."""
    if refusal := explain_word(lexicon, first) or _ending(first, second):
        return refusal
    if refusal := explain_word(lexicon, second):
        return refusal
    if decency.is_slur(first, second):
        return NOT_ALLOWED
    kept, typed = (second, first) if backward else (first, second)
    for word in (typed, *spelling.singulars(typed)):
        pair = (kept, word) if backward else (word, kept)
        if pair in lexicon and not decency.is_crude(*pair):
            order = f"“{kept}” has to come {'last' if backward else 'first'}."
            return Refusal(
                "reversed", f"“{lexicon.written(*pair)}” is the other way round. {order}"
            )
    if first + second in wordnet.spellings() and not decency.is_crude(first, second):
        message = f"“{first}{second}” is a word, but we don’t count it as “{first}” + “{second}”."
        return Refusal("not_compound", message)
    return Refusal("not_compound", f"“{first} {second}” isn’t a compound noun we know.")


def explain_word(lexicon: Lexicon, word: str) -> Refusal | None:
    """What is wrong with the word itself, whatever stands beside it."""
    if not word:
        return NO_LETTERS
    if decency.is_slur(word):
        return NOT_ALLOWED
    if word in PARTICLES:
        message = f"“{word}” is a particle: words like up, out and off link too much to count."
        return Refusal("particle", message)
    known = not lexicon.words.isdisjoint((word, *spelling.singulars(word)))
    if not known and (name := _with_a_lone_letter(word)):
        start = (
            f"“{name}” is one letter" if len(word) == 1 else f"“{name}” has a half of one letter"
        )
        return Refusal("one_letter", f"{start}, and a chain word has two letters or more.")
    if not (known or word in FUNCTION_WORDS or wordnet.is_word(word)):
        return Refusal("unknown_word", f"“{word}” isn’t a word we know. Check the spelling.")
    return None


def _with_a_lone_letter(word: str) -> str | None:
    """How to write it, if it is a single letter, or a compound with one such as T-shirt."""
    if not (word.isascii() and word.isalpha()):
        return None
    if len(word) == 1:
        return word
    if wordnet.is_word(word):
        return None
    for form in (word, *spelling.singulars(word)):
        if len(form) > 3 and any(
            wordnet.senses(form[0] + joint + form[1:], "noun") for joint in "-_"
        ):
            return f"{form[0].upper()}-{form[1:]}"
        if len(form) > 3 and wordnet.senses(f"{form[:-1]}_{form[-1]}", "noun"):
            return f"{form[:-1]} {form[-1].upper()}"
    return None


def _ending(first: str, second: str) -> Refusal | None:
    if second not in SUFFIXES and second not in WORDS_AND_SUFFIXES:
        return None
    if wordnet.is_word(first + second):
        return Refusal("suffix", f"In “{first}{second}”, “-{second}” is an ending, not a word.")
    if second in SUFFIXES and not wordnet.is_word(second):
        return Refusal("suffix", f"“-{second}” is an ending, not a word.")
    return None
