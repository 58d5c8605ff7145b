"""What the dictionary says about a pair of words: its par, its answer, and whether it is fair."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from dictionary import decency
from dictionary.compounds import refusals
from dictionary.compounds.graph import Graph, Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules.ways import Ways

ROUTES_COMPARED = 200
MAX_CHAIN_WORDS = 50


class UnplayableError(Exception):
    """Its message says why the two words make no puzzle."""


@dataclass(frozen=True)
class Puzzle:
    start: str
    end: str
    steps: int  # par: the shortest path over every accepted compound
    route: Route  # the answer that a player is shown

    @property
    def version(self) -> str:
        """Changes with anything that a player sees of it."""
        return f"{self.start}-{self.end}-{self.steps}"

    @property
    def answer(self) -> str:
        return " → ".join(self.route)


def assess(lexicon: Lexicon, start: str, end: str, preferred: Sequence[str] = ()) -> Puzzle:
    """The answer is the `preferred` route, unless another is shorter or more familiar."""
    steps = par(lexicon, start, end)
    wanted = tuple(preferred)
    fits = wanted[:1] == (start,) and wanted[-1:] == (end,) and len(wanted) == steps + 1
    if fits and follows(lexicon.familiar, wanted):
        return Puzzle(start, end, steps, wanted)
    routes = best_routes(lexicon, start, end, steps, limit=1)
    if not routes:
        raise UnplayableError(f"Every route from “{start}” to “{end}” uses a crude term.")
    if fits and follows(lexicon.decent, wanted) and not follows(lexicon.familiar, routes[0]):
        return Puzzle(start, end, steps, wanted)
    return Puzzle(start, end, steps, routes[0])


def par(lexicon: Lexicon, start: str, end: str) -> int:
    for word in (start, end):
        if refusal := refusals.explain_word(lexicon, word):
            raise UnplayableError(refusal.message)
        if decency.is_crude(word):
            raise UnplayableError(f"“{word}” is too crude for a puzzle.")
    if start == end:
        raise UnplayableError("The start and the target must be different words.")
    if not lexicon.accepted.after(start):
        raise UnplayableError(f"No compound starts with “{start}”.")
    if not lexicon.accepted.before(end):
        raise UnplayableError(f"No compound ends with “{end}”.")
    steps = lexicon.accepted.distance(start, end)
    if steps is None:
        raise UnplayableError(f"No chain of compounds leads from “{start}” to “{end}”.")
    return steps


def best_routes(lexicon: Lexicon, start: str, end: str, steps: int, *, limit: int) -> list[Route]:
    """The shortest routes that may be shown, the most familiar first."""
    if lexicon.familiar.distance(start, end) == steps:
        routes = list(islice(lexicon.familiar.routes(start, end), limit))
    else:
        routes = list(filter(None, [Ways(lexicon).easiest(start, end)]))
    if len(routes) < limit:
        others = islice(lexicon.decent.routes(start, end), ROUTES_COMPARED)
        ranked = sorted(others, key=lambda route: _unfamiliar_links(lexicon, route))
        routes += [route for route in ranked if route not in routes]
    return routes[:limit]


def is_fair(lexicon: Lexicon, puzzle: Puzzle) -> bool:
    return len(puzzle.route) == puzzle.steps + 1 and follows(lexicon.familiar, puzzle.route)


def follows(graph: Graph, route: Sequence[str]) -> bool:
    return all(second in graph.after(first) for first, second in pairwise(route))


def _unfamiliar_links(lexicon: Lexicon, route: Route) -> int:
    return sum(not follows(lexicon.familiar, link) for link in pairwise(route))
