"""What a compound means: an editor's line, else the bundle's, else WordNet's only sense."""

import re
from typing import NamedTuple

from dictionary import decency, spelling, wordnet
from dictionary.compounds import bundle
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Lexicon

SHORTEST_HIDDEN_HALF = 4  # "ear" in "hear" gives nothing away; "ball" in "football" does


class Meaning(NamedTuple):
    text: str
    source: str  # editor, written or wordnet


def of(lexicon: Lexicon, first: str, second: str) -> Meaning | None:
    pairs = lexicon.spellings_of(first, second)
    for source, texts in (("editor", lexicon.meanings), ("written", bundle.meanings())):
        for pair in pairs:
            if pair in texts:
                return Meaning(texts[pair], source)
    if decency.is_crude(first, second):
        return None
    gloss = wordnet.noun_meaning(lexicon.written(first, second))
    return Meaning(gloss, "wordnet") if gloss else None


def clue(lexicon: Lexicon, first: str, second: str) -> str | None:
    """The meaning, unless it names the answer."""
    meaning = of(lexicon, first, second)
    return meaning.text if meaning and not half_in(meaning.text, (first, second)) else None


def half_in(text: str, pair: Pair) -> str | None:
    """A half of the compound that the text uses, in any form."""
    words = re.findall("[a-z]+", spelling.fold(text))
    forms = {
        form for word in words for form in (spelling.american(word), *spelling.singulars(word))
    }
    for half in pair:
        is_inside = len(half) >= SHORTEST_HIDDEN_HALF and any(half in word for word in words)
        if is_inside or not forms.isdisjoint((half, *spelling.singulars(half))):
            return half
    return None
