"""Reads a typed chain as generously as the rules allow, and finds its first bad link."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from dictionary import spelling
from dictionary.compounds.graph import Pair, Route

# Given every pair that a chain might mean, returns those that are compounds.
Lookup = Callable[[set[Pair]], set[Pair]]

# Real words need two at most; "sssss" after "sss" must not multiply the work.
MAX_SPLITS = 3


@dataclass(frozen=True)
class Reading:
    words: Route
    invalid_at: int | None = None

    @property
    def linked(self) -> Route:
        """The words before the first bad link."""
        return self.words[: self.invalid_at]


def read_chain(
    typed: Sequence[str], lookup: Lookup, ends: Pair | None = None, stops: Route = ()
) -> Reading:
    """Each word gets one meaning for both of its links, so no reading can beat par.

    A puzzle's `ends` and `stops` keep their spelling: the start "glasses" is never read as glass.
    """
    return _read(_options(typed, _second_halves), lookup, ends, stops)


def read_tail(
    typed: Sequence[str], lookup: Lookup, ends: Pair | None = None, stops: Route = ()
) -> Reading:
    """The same from the last word upward, so `invalid_at` is the last word that does not link."""

    def mirrored(pairs: set[Pair]) -> set[Pair]:
        return {(second, first) for first, second in lookup({(b, a) for a, b in pairs})}

    upward = _read(
        _options(typed[::-1], _first_halves), mirrored, ends and (ends[1], ends[0]), stops
    )
    bad = upward.invalid_at
    return Reading(upward.words[::-1], None if bad is None else len(typed) - 1 - bad)


def _read(options: list[list[str]], lookup: Lookup, ends: Pair | None, stops: Route) -> Reading:
    origin, goal = ends or (None, None)
    for meanings in options if stops else ():
        if meanings[0] in stops:
            del meanings[1:]
        meanings.sort(key=lambda word: word not in stops)
    if origin in options[0]:
        options[0] = [origin]
    links = lookup({pair for left, right in pairwise(options) for pair in product(left, right)})

    routes: list[Route] = [(word,) for word in options[0]]
    for position in range(1, len(options)):
        # One route for each meaning of this word, the most literal first.
        longer: dict[str, Route] = {}
        for word, route in product(options[position], routes):
            if (route[-1], word) in links:
                longer.setdefault(word, (*route, word))
        if not longer:
            return Reading((*routes[0], *(rest[0] for rest in options[position:])), position)
        routes = list(longer.values())
    return Reading(next((route for route in routes if route[-1] == goal), routes[0]))


def _options(
    typed: Sequence[str], halves: Callable[[str, list[str]], list[str]]
) -> list[list[str]]:
    """What each word could mean: itself, its singular, or the other half of a whole compound."""
    options: list[list[str]] = []
    for word in map(spelling.letters, typed):
        stems = [word, *(halves(word, options[-1]) if options else ())]
        meanings = (
            m for stem in stems for m in (spelling.american(stem), *spelling.singulars(stem))
        )
        options.append(list(dict.fromkeys(meanings)))
    return options


def _second_halves(word: str, firsts: list[str]) -> list[str]:
    forms = [form for first in firsts if first for form in (first, spelling.british(first))]
    # The s of bull's-eye and salesman belongs to neither half.
    prefixes = dict.fromkeys(form + joint for form in forms for joint in ("", "s"))
    halves = [word.removeprefix(prefix) for prefix in prefixes if word.startswith(prefix)]
    return [half for half in halves if half][:MAX_SPLITS]


def _first_halves(word: str, seconds: list[str]) -> list[str]:
    forms = [form for second in seconds if second for form in (second, spelling.british(second))]
    endings = dict.fromkeys(form + plural for form in forms for plural in ("", "s", "es"))
    halves = [word.removesuffix(ending) for ending in endings if word.endswith(ending)]
    return [half for half in halves if half][:MAX_SPLITS]
