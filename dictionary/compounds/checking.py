"""Checks a chain against the live dictionary."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from dictionary.compounds import redis_set, refusals, store
from dictionary.compounds.graph import Pair, Route
from dictionary.compounds.lexicon import Lexicon
from dictionary.compounds.reading import Reading, read_chain
from dictionary.compounds.refusals import Refusal


@dataclass(frozen=True)
class Verdict(Reading):
    compounds: Sequence[str] = ()
    refusal: Refusal | None = None


def links(first: str, second: str, *more: str) -> bool:
    """From memory even with Redis, whose round trip would be most of the cost."""
    return read_chain([first, second, *more], store.current().among).invalid_at is None


def read(typed: Sequence[str], protected: Route = ()) -> Reading:
    """The links of a `protected` route count even if the dictionary has since lost them."""
    lexicon = store.current()
    kept = set(pairwise(protected))

    def lookup(pairs: set[Pair]) -> set[Pair]:
        found = redis_set.lookup(lexicon, pairs)
        return kept | (lexicon.among(pairs) if found is None else found)

    return read_chain(typed, lookup)


def check(typed: Sequence[str], protected: Route = ()) -> Verdict:
    """Reads the chain, names its compounds, and explains its first bad link."""
    reading = read(typed, protected)
    lexicon = store.current()
    words, bad = reading.words, reading.invalid_at
    if bad is not None:
        words = (*words[:bad], _meant(lexicon, *words[bad - 1 : bad + 1]), *words[bad + 1 :])
        refusal = refusals.explain(lexicon, words[bad - 1], words[bad])
        return Verdict(words, bad, compounds(lexicon, reading.linked), refusal)
    if len(words) == 1 and not protected and (fault := refusals.explain_word(lexicon, words[0])):
        return Verdict(words, 0, [], fault)
    return Verdict(words, None, compounds(lexicon, words))


def _meant(lexicon: Lexicon, first: str, typed: str) -> str:
    """After "coffee", "coffee banana" is a wrong pair, and not the unknown word "coffeebanana"."""
    rest = typed.removeprefix(first)
    is_pair = rest in lexicon.words and refusals.explain_word(lexicon, typed)
    return rest if is_pair else typed


def compounds(lexicon: Lexicon, route: Sequence[str]) -> list[str]:
    return [lexicon.written(first, second) for first, second in pairwise(route)]
