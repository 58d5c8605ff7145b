"""The compound dictionary as it is held in memory."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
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
        self._familiar: list[Pair] = []
        for first, second, written, familiar in entries:
            pair = intern(first), intern(second)
            self._written.setdefault(pair[0], {})[pair[1]] = written
            if familiar and not decency.is_crude(*pair):
                self._familiar.append(pair)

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
        familiar = set(self._familiar)
        own = ((*pair, self.written(*pair), pair in familiar) for pair in self)
        return Lexicon(chain(own, additions))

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
