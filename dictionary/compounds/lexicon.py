"""The compound dictionary as it is held in memory."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property
from sys import intern
from typing import NamedTuple

from dictionary import decency, spelling
from dictionary.compounds.graph import Graph, Pair


class Entry(NamedTuple):
    first: str
    second: str
    written: str
    familiar: bool = False

    @property
    def pair(self) -> Pair:
        return self.first, self.second


# A compound as a change left it: its halves, how it is written, whether familiar, whether accepted.
State = tuple[str, str, str, bool, bool]


class Lexicon:
    """Never changes once built, so threads can share it."""

    def __init__(
        self,
        entries: Iterable[tuple[str, str, str, bool]],
        revision: str = "",
        meanings: Mapping[Pair, str] | None = None,
    ) -> None:
        self.revision = revision
        self.meanings = meanings or {}  # only the editors' own
        self._written: dict[str, dict[str, str]] = {}
        self._familiar: set[Pair] = set()
        for first, second, written, familiar in entries:
            pair = intern(first), intern(second)
            self._written.setdefault(pair[0], {})[pair[1]] = written
            if familiar and not decency.is_crude(*pair):
                self._familiar.add(pair)

    def __bool__(self) -> bool:
        return bool(self._written)

    def __contains__(self, pair: Pair) -> bool:
        return pair[1] in self._written.get(pair[0], ())

    def __iter__(self) -> Iterator[Pair]:
        return ((first, second) for first, row in self._written.items() for second in row)

    def among(self, pairs: set[Pair]) -> set[Pair]:
        return {pair for pair in pairs if pair in self}

    def written(self, first: str, second: str) -> str:
        """The usual written form: cowbell, coffee table."""
        return self._written.get(first, {}).get(second) or f"{first} {second}"

    def spellings_of(self, first: str, second: str) -> list[Pair]:
        """The pair, and the one that it is the twin of: sport + car, then sports + car."""
        written = self.written(first, second)
        letters = spelling.letters(written)
        splits = ((letters[:seam], letters[seam:]) for seam in range(1, len(letters)))
        same = (pair for pair in splits if pair in self and self.written(*pair) == written)
        return list(dict.fromkeys([(first, second), *same]))

    def including(self, additions: Iterable[Entry]) -> "Lexicon":
        """What the dictionary would be with these compounds, for a preview."""
        return self.after((*entry, True) for entry in additions)

    def after(self, states: Iterable[State], revision: str = "") -> "Lexicon":
        """A changed dictionary, at a cost that follows the size of the change."""
        new, rows = copy(self), dict[str, dict[str, str]]()
        accepted, decent, familiar = dict[Pair, bool](), dict[Pair, bool](), dict[Pair, bool]()
        for first, second, written, is_familiar, is_accepted in states:
            pair = intern(first), intern(second)
            if first not in rows:
                rows[pair[0]] = dict(self._written.get(first, ()))
            if is_accepted:
                rows[first][pair[1]] = written
            else:
                rows[first].pop(second, None)
            accepted[pair] = is_accepted
            decent[pair] = is_accepted and not decency.is_crude(*pair)
            familiar[pair] = decent[pair] and is_familiar

        new.revision = revision
        built = vars(new)  # the cached properties too
        built["_written"] = {word: row for word, row in (self._written | rows).items() if row}
        built["_familiar"] = self._familiar.difference(familiar).union(
            filter(familiar.get, familiar)
        )
        built.pop("words", None)
        for name, links in (("accepted", accepted), ("decent", decent), ("familiar", familiar)):
            if name in built:
                built[name] = built[name].changed(links)
        return new

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self._written).union(*self._written.values())

    @cached_property
    def accepted(self) -> Graph:
        """Every link that a player may use. Par is measured here."""
        return Graph(self)

    @cached_property
    def decent(self) -> Graph:
        """Every link that the site may show."""
        return Graph(pair for pair in self if not decency.is_crude(*pair))

    @cached_property
    def familiar(self) -> Graph:
        """The links that nearly any adult knows. Hints and answers prefer these."""
        return Graph(self._familiar)
