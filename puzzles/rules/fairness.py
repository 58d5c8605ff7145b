"""What the dictionary says about a puzzle: its par, its answer, and whether it is fair."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from dictionary import decency
from dictionary.compounds import refusals
from dictionary.compounds.graph import Graph, Pair, Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules.ways import ROUTES_COMPARED, Ways

MAX_CHAIN_WORDS = 50


class UnplayableError(Exception):
    """Its message says why the two words make no puzzle."""


@dataclass(frozen=True)
class Puzzle:
    """One leg, or several that meet at stops."""

    start: str
    end: str
    steps: int  # par: the sum of the legs' shortest paths over every accepted compound
    route: Route  # the answer that a player is shown
    via: Route = ()
    pars: tuple[int, ...] = ()  # of each leg, if there are stops

    @classmethod
    def of(cls, legs: Sequence["Puzzle"]) -> "Puzzle":
        if len(legs) == 1:
            return legs[0]
        route = (legs[0].start, *(word for leg in legs for word in leg.route[1:]))
        via, pars = tuple(leg.start for leg in legs[1:]), tuple(leg.steps for leg in legs)
        return cls(route[0], route[-1], sum(pars), route, via, pars)

    @property
    def waypoints(self) -> Route:
        return self.start, *self.via, self.end

    @property
    def ends(self) -> list[Pair]:
        """Of each leg."""
        return list(pairwise(self.waypoints))

    @property
    def legs(self) -> list["Puzzle"]:
        parts = zip(self.ends, self.pars or [self.steps], split(self.route, self.via), strict=True)
        return [Puzzle(*ends, steps, route) for ends, steps, route in parts]

    @property
    def version(self) -> str:
        """Changes with anything that a player sees of it."""
        return "-".join((*self.waypoints, str(self.steps)))

    @property
    def answer(self) -> str:
        return " → ".join(self.route)

    def ahead_of(self, chain: Sequence[str]) -> Route:
        """The stops that a chain has yet to pass, and then the target."""
        return self.waypoints[len(split(chain, self.via)) :]


def split(chain: Sequence[str], stops: Sequence[str]) -> list[Route]:
    """The chain, cut where it first reaches each stop in turn. The last part is the leg in hand."""
    parts = [tuple(chain)]
    for stop in stops:
        rest = parts[-1]
        if stop not in rest[1:]:
            break
        at = rest.index(stop, 1)
        parts[-1:] = rest[: at + 1], rest[at:]
    return parts


def assess(
    lexicon: Lexicon,
    start: str,
    end: str,
    preferred: Sequence[str] = (),
    via: Sequence[str] = (),
    *,
    as_written: bool = False,
) -> Puzzle:
    """The answer is the `preferred` route, unless another is shorter or more familiar.

    An editor's route is kept `as_written` even where another is more familiar.
    """
    wanted = [*split(preferred, via), *[()] * len(via)]
    ends = pairwise((start, *via, end))
    legs = (_assess_leg(lexicon, *e, w, as_written) for e, w in zip(ends, wanted, strict=False))
    puzzle = Puzzle.of(list(legs))
    if len(puzzle.route) > MAX_CHAIN_WORDS:
        raise UnplayableError(f"A chain holds {MAX_CHAIN_WORDS} words at most.")
    return puzzle


def _assess_leg(lexicon: Lexicon, start: str, end: str, wanted: Route, as_written: bool) -> Puzzle:
    steps = par(lexicon, start, end)
    fits = wanted[:1] == (start,) and wanted[-1:] == (end,) and len(wanted) == steps + 1
    if fits and (follows(lexicon.familiar, wanted) or (as_written and may_show(lexicon, wanted))):
        return Puzzle(start, end, steps, wanted)
    routes = best_routes(lexicon, start, end, steps, limit=1)
    if not routes:
        raise UnplayableError(f"Every route from “{start}” to “{end}” uses a crude term.")
    if fits and may_show(lexicon, wanted) and not follows(lexicon.familiar, routes[0]):
        return Puzzle(start, end, steps, wanted)
    return Puzzle(start, end, steps, routes[0])


def may_show(lexicon: Lexicon, route: Route) -> bool:
    return all(link in lexicon and not decency.is_crude(*link) for link in pairwise(route))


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
    """Whether every leg has a shortest route in familiar compounds."""
    return all(lexicon.familiar.distance(leg.start, leg.end) == leg.steps for leg in puzzle.legs)


def follows(graph: Graph, route: Sequence[str]) -> bool:
    return all(second in graph.after(first) for first, second in pairwise(route))


def _unfamiliar_links(lexicon: Lexicon, route: Route) -> int:
    return sum(not follows(lexicon.familiar, link) for link in pairwise(route))
