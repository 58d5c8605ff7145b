"""From an inflected form back to its base words, without accepting "runned" or "beautifuler"."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dictionary import wordnet

DESCRIPTIONS = {
    "noun": {"": "plural"},
    "verb": {"ing": "-ing form", "s": "he/she/it form", "": "past form"},
    "adjective": {"st": "superlative", "": "comparative"},
}


class Inflection(NamedTuple):
    base: str
    pos: str
    description: str


def inflections(word: str, *, attested: bool) -> Iterator[Inflection]:
    """`attested` says that the pronouncing dictionary has the form, so people really use it."""
    for pos, endings in DESCRIPTIONS.items():
        description = next(text for ending, text in endings.items() if word.endswith(ending))
        bases_of, irregular = _exceptions(pos)
        bases = list(bases_of.get(word, ()))
        # WordNet lists some words as their own base, to say that they are no inflection.
        for ending, restored in () if word in bases else wordnet.ENDINGS[pos]:
            base = word.removesuffix(ending) + restored
            if word.endswith(ending) and word in _regular_forms(base, pos):
                # Few adjectives take -er, and an irregular verb seldom takes -ed as well.
                doubtful = pos == "adjective" or (ending in {"ed", "ing"} and base in irregular)
                if attested or not doubtful:
                    bases.append(base)
        yield from (Inflection(base, pos, description) for base in bases if base != word)


def _regular_forms(base: str, pos: str) -> set[str]:
    stem = re.sub(r"(?<=[^aeiou])y$", "i", base)
    before_e = stem.removesuffix("e")
    if pos == "adjective":
        return {f"{before_e}er", f"{before_e}est"}
    needs_e = stem != base or base.endswith(("s", "x", "z", "ch", "sh"))
    forms = {f"{stem}es" if needs_e else f"{base}s"}
    if base.endswith(("o", "mach", "arch", "och", "tech")):  # pianos, heroes; epochs, arches
        forms |= {f"{base}s", f"{base}es"}
    if pos == "noun":
        return forms | {re.sub("man$", "men", base)}
    return forms | {f"{before_e}ed", re.sub(r"(?<=[^eoy])e$", "", base) + "ing"}


@cache
def _exceptions(pos: str) -> tuple[dict[str, list[str]], frozenset[str]]:
    """Each irregular form's bases, and every base that has such a form."""
    bases_of: defaultdict[str, list[str]] = defaultdict(list)
    for line in wordnet.records(f"{wordnet.PARTS_OF_SPEECH[pos]}.exc"):
        form, *bases = line.split()
        bases_of[form] += bases
    return dict(bases_of), frozenset(base for bases in bases_of.values() for base in bases)
