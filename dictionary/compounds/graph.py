"""Shortest paths between words. Knows nothing of tiers or spelling."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet

Pair = tuple[str, str]
Route = tuple[str, ...]
Neighbours = Mapping[str, AbstractSet[str]]

NOTHING: frozenset[str] = frozenset()


class Graph:
    def __init__(self, pairs: Iterable[Pair]) -> None:
        after: defaultdict[str, set[str]] = defaultdict(set)
        before: defaultdict[str, set[str]] = defaultdict(set)
        for first, second in pairs:
            after[first].add(second)
            before[second].add(first)
        self._after: Neighbours = dict(after)
        self._before: Neighbours = dict(before)

    def after(self, word: str) -> AbstractSet[str]:
        return self._after.get(word, NOTHING)

    def before(self, word: str) -> AbstractSet[str]:
        return self._before.get(word, NOTHING)

    def layers_from(self, start: str) -> Iterator[set[str]]:
        """The words 0 steps from `start`, then 1 step, then 2, until none are left."""
        return _layers(self._after, start)

    def layers_to(self, end: str) -> Iterator[set[str]]:
        return _layers(self._before, end)

    def distance(self, start: str, end: str) -> int | None:
        met = self._meet(start, end)
        return len(met[0]) + len(met[1]) - 2 if met else None

    def routes(self, start: str, end: str) -> Iterator[Route]:
        """Every shortest route, in alphabetical order."""
        met = self._meet(start, end)
        if met is None:
            return
        forward, backward = met
        # The words that can stand at each position, with the dead ends taken out.
        positions = [forward.pop() & backward.pop(), *reversed(backward)]
        for layer in reversed(forward):
            positions.insert(0, {w for w in layer if not self.after(w).isdisjoint(positions[0])})

        def onward(route: Route) -> Iterator[Route]:
            if len(route) == len(positions):
                yield route
                return
            for word in sorted(self.after(route[-1]) & positions[len(route)]):
                yield from onward((*route, word))

        yield from onward((start,))

    def _meet(self, start: str, end: str) -> tuple[list[set[str]], list[set[str]]] | None:
        """Searches from both ends until they touch: the middle layers of a dense graph are huge."""
        searches = (self.layers_from(start), self.layers_to(end))
        found = ([next(searches[0])], [next(searches[1])])
        while found[0][-1].isdisjoint(found[1][-1]):
            smaller = int(len(found[1][-1]) < len(found[0][-1]))
            layer = next(searches[smaller], None)
            if layer is None:
                return None
            found[smaller].append(layer)
        return found


def _layers(neighbours: Neighbours, origin: str) -> Iterator[set[str]]:
    seen = {origin}
    layer = {origin}
    while layer:
        yield layer
        layer = set[str]().union(*(neighbours.get(word, NOTHING) for word in layer)) - seen
        seen |= layer
