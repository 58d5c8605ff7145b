"""Shortest paths between words. Knows nothing of tiers or spelling."""

import math
from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from collections.abc import Set as AbstractSet

Pair = tuple[str, str]
Route = tuple[str, ...]
Neighbours = MutableMapping[str, AbstractSet[str]]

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

    def plus(self, pairs: Iterable[Pair]) -> "Graph":
        """With a few more links, and without copying the rest."""
        missing = [(first, second) for first, second in pairs if second not in self.after(first)]
        if not missing:
            return self
        more = Graph(missing)
        after = {word: words | self.after(word) for word, words in more._after.items()}
        before = {word: words | self.before(word) for word, words in more._before.items()}
        more._after, more._before = ChainMap(after, self._after), ChainMap(before, self._before)
        return more

    def changed(self, links: Mapping[Pair, bool]) -> "Graph":
        """With the links that are True and without the others. It shares what they leave alone."""
        differing = [(a, b, on) for (a, b), on in links.items() if on != (b in self.after(a))]
        graph = Graph(())
        graph._after = _patched(self._after, differing)
        graph._before = _patched(self._before, [(b, a, on) for a, b, on in differing])
        return graph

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
        positions = self._positions(start, end)

        def onward(route: Route) -> Iterator[Route]:
            if len(route) == len(positions):
                yield route
                return
            for word in sorted(self.after(route[-1]) & positions[len(route)]):
                yield from onward((*route, word))

        if positions:
            yield from onward((start,))

    def count_routes(self, start: str, end: str) -> int:
        """How many shortest routes there are, without listing them."""
        onward = {end: 1}
        for words in self._positions(start, end)[-2::-1]:
            onward = {w: sum(onward[n] for n in self.after(w) & onward.keys()) for w in words}
        return onward.get(start, 0)

    def cheapest(self, start: str, end: str, cost: Callable[[str, str], float]) -> Route | None:
        """The shortest route whose links cost least. None if each has a link of infinite cost."""
        best: dict[str, tuple[float, Route]] = {end: (0, (end,))}
        for words in self._positions(start, end)[-2::-1]:
            best = {
                word: min(
                    (cost(word, second) + best[second][0], (word, *best[second][1]))
                    for second in self.after(word) & best.keys()
                )
                for word in words
            }
        total, route = best.get(start, (math.inf, None))
        return route if total < math.inf else None

    def _positions(self, start: str, end: str) -> list[set[str]]:
        """The words that can stand at each position of a shortest route."""
        met = self._meet(start, end)
        if met is None:
            return []
        forward, backward = met
        positions = [forward.pop() & backward.pop()]
        for layer in reversed(forward):
            positions.insert(0, {w for w in layer if not self.after(w).isdisjoint(positions[0])})
        for layer in reversed(backward):
            positions.append({w for w in layer if not self.before(w).isdisjoint(positions[-1])})
        return positions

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


def _patched(neighbours: Neighbours, links: Iterable[tuple[str, str, bool]]) -> Neighbours:
    copies: dict[str, set[str]] = {}
    for word, other, is_linked in links:
        if word not in copies:
            copies[word] = set(neighbours.get(word, NOTHING))
        (copies[word].add if is_linked else copies[word].discard)(other)
    return {word: others for word, others in {**neighbours, **copies}.items() if others}


def _layers(neighbours: Neighbours, origin: str) -> Iterator[set[str]]:
    seen = {origin}
    layer = {origin}
    while layer:
        yield layer
        layer = set[str]().union(*(neighbours.get(word, NOTHING) for word in layer)) - seen
        seen |= layer
