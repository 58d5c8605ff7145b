"""Checks a chain against the live dictionary."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from dictionary.compounds import redis_set, refusals, store
from dictionary.compounds.graph import Pair, Route
from dictionary.compounds.lexicon import Lexicon
from dictionary.compounds.reading import Lookup, Reading, read_chain, read_tail
from dictionary.compounds.refusals import Refusal


@dataclass(frozen=True)
class Verdict(Reading):
    compounds: Sequence[str] = ()
    refusal: Refusal | None = None


@dataclass(frozen=True)
class TailVerdict(Verdict):
    """For words that were built upward from the target."""

    @property
    def linked(self) -> Route:
        """The words after the last bad link."""
        return self.words if self.invalid_at is None else self.words[self.invalid_at + 1 :]


def links(first: str, second: str, *more: str) -> bool:
    """From memory even with Redis, whose round trip would be most of the cost."""
    return read_chain([first, second, *more], store.current().among).invalid_at is None


def read(typed: Sequence[str], protected: Route = (), stops: Route = ()) -> Reading:
    """The links of a `protected` route count even if the dictionary has since lost them."""
    return read_chain(typed, _lookup(protected), _ends(protected), stops)


def _ends(route: Route) -> Pair | None:
    return (route[0], route[-1]) if route else None


def _lookup(protected: Route) -> Lookup:
    lexicon = store.current()
    kept = set(pairwise(protected))

    def lookup(pairs: set[Pair]) -> set[Pair]:
        found = redis_set.lookup(lexicon, pairs)
        return kept | (lexicon.among(pairs) if found is None else found)

    return lookup


def check(typed: Sequence[str], protected: Route = (), stops: Route = ()) -> Verdict:
    """Reads the chain, names its compounds, and explains its first bad link."""
    reading = read(typed, protected, stops)
    lexicon = store.current()
    words, bad = reading.words, reading.invalid_at
    if bad is not None:
        words = (
            *words[:bad],
            _half(lexicon, words[bad], words[bad].removeprefix(words[bad - 1])),
            *words[bad + 1 :],
        )
        refusal = refusals.explain(lexicon, words[bad - 1], words[bad])
        return Verdict(words, bad, compounds(lexicon, reading.linked), refusal)
    if len(words) == 1 and not protected and (fault := refusals.explain_word(lexicon, words[0])):
        return Verdict(words, 0, [], fault)
    return Verdict(words, None, compounds(lexicon, words))


def check_tail(typed: Sequence[str], protected: Route = (), stops: Route = ()) -> TailVerdict:
    """Like `check`, from the last word upward."""
    if not typed:
        return TailVerdict(())
    reading = read_tail(typed, _lookup(protected), _ends(protected), stops)
    lexicon = store.current()
    words, bad = list(reading.words), reading.invalid_at
    if bad is None:
        return TailVerdict(reading.words, None, compounds(lexicon, words))
    words[bad] = _half(lexicon, words[bad], words[bad].removesuffix(words[bad + 1]))
    refusal = refusals.explain(lexicon, words[bad], words[bad + 1], backward=True)
    return TailVerdict(tuple(words), bad, compounds(lexicon, words[bad + 1 :]), refusal)


def join(chain: Verdict, tail: TailVerdict) -> Verdict | None:
    """The whole, if the two halves share a word, or the chain's last links to the tail's first."""
    if chain.refusal or tail.refusal or not tail.words:
        return None
    whole = check(spliced(chain.words, tail.words))
    return None if whole.refusal or len(whole.words) < 2 else whole


def spliced(chain: Route, tail: Route) -> Route:
    """The two halves as one, cut at a word that they share. Its seam is not checked."""
    overlaps = (
        chain[:at] + tail[index:]
        for (at, word), (index, same) in product(enumerate(chain), enumerate(tail))
        if word == same
    )
    return min(overlaps, key=len, default=chain + tail)


def _half(lexicon: Lexicon, typed: str, rest: str) -> str:
    """After "coffee", "coffee banana" is a wrong pair, and not the unknown word "coffeebanana"."""
    is_pair = rest in lexicon.words and refusals.explain_word(lexicon, typed)
    return rest if is_pair else typed


def compounds(lexicon: Lexicon, route: Sequence[str]) -> list[str]:
    return [lexicon.written(first, second) for first, second in pairwise(route)]
