"""The one measure of distance, which par, hints and the review share."""

import math
from collections.abc import Sequence
from itertools import islice, pairwise

from dictionary import decency
from dictionary.compounds.graph import Pair, Route
from dictionary.compounds.lexicon import Lexicon

ROUTES_COMPARED = 200
TIE_BREAK = 0.001  # so small that it never outweighs an unfamiliar link


class Ways:
    """Every link that a move may use: the accepted ones, and those of the puzzle's own answer."""

    def __init__(self, lexicon: Lexicon, answer: Sequence[str] = ()) -> None:
        self._lexicon = lexicon
        self._answer = set(pairwise(answer))
        self._accepted = lexicon.accepted.plus(self._answer)
        self._distances: dict[Pair, float] = {}

    def distance(self, start: str, end: str) -> float:
        if (start, end) not in self._distances:
            steps = self._accepted.distance(start, end)
            self._distances[start, end] = math.inf if steps is None else steps
        return self._distances[start, end]

    def along(self, words: Sequence[str]) -> float:
        """The fewest steps that pass these words in order."""
        return sum(self.distance(*ends) for ends in pairwise(words))

    def easiest(self, start: str, end: str) -> Route | None:
        """The most familiar of the shortest routes that may be shown."""
        if route := self._accepted.cheapest(start, end, self._strangeness):
            return route
        if self.distance(start, end) == math.inf:
            return None
        return self._lexicon.decent.plus(self._answer).cheapest(start, end, self._strangeness)

    def count(self, words: Sequence[str]) -> int:
        """How many routes pass these words in order in the fewest steps."""
        return math.prod(self._accepted.count_routes(*ends) for ends in pairwise(words))

    def shortest(self, start: str, end: str, limit: int) -> list[Route]:
        """Some of the shortest routes that may be shown, the most familiar first."""
        graphs = self._lexicon.familiar, self._accepted
        found = {route for g in graphs for route in islice(g.routes(start, end), ROUTES_COMPARED)}
        costs = {
            route: sum(self._strangeness(*link) for link in pairwise(route))
            for route in sorted(found)
            if len(route) - 1 == self.distance(start, end)
        }
        return sorted((r for r in costs if costs[r] < math.inf), key=costs.__getitem__)[:limit]

    def neighbours(self, word: str, *, before: bool = False) -> set[str]:
        return set(self._accepted.before(word) if before else self._accepted.after(word))

    def _strangeness(self, first: str, second: str) -> float:
        familiar = self._lexicon.familiar
        if second in familiar.after(first):
            return 0 if (first, second) in self._answer else TIE_BREAK
        if decency.is_crude(first, second):
            return math.inf
        # Among unfamiliar links, prefer those between everyday words.
        return 1 + TIE_BREAK / (1 + len(familiar.before(second)) + len(familiar.after(first)))
