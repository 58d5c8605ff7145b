"""Makes fair Journeys out of the daily game's fair pairs. The rules are in docs/data.md."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import islice

from dictionary.compounds.graph import Route
from puzzles.rules import generator
from puzzles.rules.fairness import Puzzle
from puzzles.rules.generator import GenerationError, Generator, PuzzleSource

LEGS = {6: (2, 2, 2), 7: (2, 3, 2), 8: (2, 3, 3), 9: (3, 3, 3), 10: (2, 3, 2, 3)}  # by par
WEEK = (6, 6, 7, 7, 8, 9, 10)  # Monday first
WORD_REST_DAYS = 7
LEGS_COMPARED = 6

Allowed = Callable[[Route], bool]


class JourneyGenerator(Generator):
    def fill(self, days: Iterable[date], *, ease: bool = False) -> dict[date, Puzzle]:
        """With `ease`, a day for which nothing is left takes the shortest kind."""
        made = {}
        for day in sorted(days):
            par = WEEK[day.weekday()]
            puzzle = self._make(day, par) or (self._make(day, min(LEGS)) if ease else None)
            if puzzle is None:
                raise GenerationError(
                    f"The dictionary has no unused fair Journey of par {par} for {day}. "
                    "Add familiar compounds, or schedule fewer days."
                )
            made[day] = self.scheduled[day] = puzzle
        return made

    def _make(self, day: date, steps: int) -> Puzzle | None:
        ends = self._around(day, generator.ENDPOINT_REST_DAYS)
        resting = {word for puzzle in ends for word in (puzzle.start, puzzle.end)}
        worn = {word for puzzle in self._around(day, WORD_REST_DAYS) for word in puzzle.route}
        used = {leg for puzzle in self._around(day, generator.YEAR_DAYS) for leg in puzzle.ends}
        dailies = generator.around(self.beside, day, generator.OTHER_SERIES_DAYS)
        is_new = self._newness(day)

        def allowed(leg: Route) -> bool:
            return (leg[0], leg[-1]) not in used and worn.isdisjoint(leg) and is_new(leg)

        for puzzle in journeys(self.source, LEGS[steps], allowed):
            spoils = any(generator.gives_away(puzzle.route, daily.ends[0]) for daily in dailies)
            if resting.isdisjoint((puzzle.start, puzzle.end)) and not spoils:
                return puzzle
        return None


def journeys(source: PuzzleSource, pars: Sequence[int], allowed: Allowed) -> Iterator[Puzzle]:
    """At most one from each start, in a random order, with legs of these pars."""

    def onward(legs: list[Puzzle], route: Route) -> Iterator[Puzzle]:
        if len(legs) == len(pars):
            yield Puzzle.of(legs)
            return
        steps, start = pars[len(legs)], route[-1]
        found = (
            leg
            for end in source.shuffled(source.targets(start, steps))
            for leg in source.routes(start, end)
            if allowed(leg) and set(route).isdisjoint(leg[1:])
        )
        for leg in sorted(islice(found, LEGS_COMPARED), key=_plainness, reverse=True):
            yield from onward([*legs, Puzzle(start, leg[-1], steps, leg)], route + leg[1:])

    for start in source.shuffled(source.starts):
        yield from islice(onward([], (start,)), 1)


def _plainness(leg: Route) -> int:
    """Words that one can picture are the easiest to find, and the most satisfying."""
    return len(generator.ENDPOINTS.intersection(leg))
