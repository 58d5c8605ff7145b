"""Makes fair puzzles. The rules and their reasons are in docs/data.md."""

import random
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from itertools import islice
from pathlib import Path

from dictionary import datafiles
from dictionary.compounds.graph import Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules.fairness import Puzzle

ENDPOINTS = datafiles.words(Path(__file__).parents[1] / "data" / "endpoints.txt")

MIN_PAR, HARD_PAR = 3, 4
MIN_LINKS = 2
ENDPOINT_REST_DAYS = 60
STEPPING_STONE_REST_DAYS = 21

# Monday first: par, and how many candidates compete. The one with the most familiar routes
# wins, so more candidates make an easier day.
WEEK = ((3, 120), (3, 60), (3, 30), (3, 12), (3, 4), (4, 3), (4, 1))


class GenerationError(Exception):
    pass


class PuzzleSource:
    """Finds the fair pairs among the endpoint words."""

    def __init__(self, lexicon: Lexicon, rng: random.Random) -> None:
        self.lexicon = lexicon
        self.rng = rng
        familiar = lexicon.familiar
        self.starts = sorted(word for word in ENDPOINTS if len(familiar.after(word)) >= MIN_LINKS)
        self.ends = {word for word in ENDPOINTS if len(familiar.before(word)) >= MIN_LINKS}
        self._targets: dict[tuple[str, int], list[str]] = {}

    def targets(self, start: str, steps: int) -> list[str]:
        """The words that familiar links reach in `steps`, and no accepted links in fewer."""
        if (start, steps) not in self._targets:
            accepted = self.lexicon.accepted
            layers = self.lexicon.familiar.layers_from(start)
            reached = next(islice(layers, steps, None), set()) & self.ends
            # A word is nearer than `steps` exactly if one of these links to it.
            near = set[str]().union(*islice(accepted.layers_from(start), steps - 1))
            fair = (end for end in reached if near.isdisjoint(accepted.before(end)))
            self._targets[start, steps] = sorted(fair)
        return self._targets[start, steps]

    def pairs(self, steps: int, avoiding: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
        """Every fair pair of this par, shuffled."""
        avoided = set(avoiding)
        for start in self._shuffled(self.starts):
            if start not in avoided:
                ends = self._shuffled(self.targets(start, steps))
                yield from ((start, end) for end in ends if end not in avoided)

    def _shuffled(self, words: list[str]) -> list[str]:
        return self.rng.sample(words, len(words))


class Generator:
    """Fills days so that the new puzzles also keep their distance from the `scheduled` ones."""

    def __init__(
        self, lexicon: Lexicon, scheduled: Mapping[date, Puzzle], seed: int | None = None
    ) -> None:
        self.source = PuzzleSource(lexicon, random.Random(seed))  # noqa: S311 (no secret)
        self.scheduled = dict(scheduled)
        self.used_pairs = {frozenset((puzzle.start, puzzle.end)) for puzzle in scheduled.values()}

    def fill(self, days: Iterable[date], *, ease: bool = False) -> dict[date, Puzzle]:
        """With `ease`, a hard day takes an easier puzzle once the hard ones have run out."""
        made = {}
        # Hard pairs are scarce, so their days choose first.
        for day in sorted(days, key=lambda day: (WEEK[day.weekday()][0] < HARD_PAR, day)):
            steps = WEEK[day.weekday()][0]
            puzzle = self._make(day, steps) or (self._make(day, MIN_PAR) if ease else None)
            if puzzle is None:
                raise GenerationError(
                    f"The dictionary has no unused fair puzzle of par {steps} for {day}. "
                    "Add familiar compounds, or schedule fewer days."
                )
            made[day] = self.scheduled[day] = puzzle
            self.used_pairs.add(frozenset((puzzle.start, puzzle.end)))
        return dict(sorted(made.items()))

    def _make(self, day: date, steps: int) -> Puzzle | None:
        candidates = islice(self._candidates(day, steps), WEEK[day.weekday()][1])
        return max(candidates, key=lambda candidate: candidate[0], default=(0, None))[1]

    def _candidates(self, day: date, steps: int) -> Iterator[tuple[int, Puzzle]]:
        """Puzzles that keep every rule, each with its number of familiar routes."""
        resting = {w for p in self._around(day, ENDPOINT_REST_DAYS) for w in (p.start, p.end)}
        worn = {w for p in self._around(day, STEPPING_STONE_REST_DAYS) for w in p.route[1:-1]}
        for start, end in self.source.pairs(steps, avoiding=resting):
            if frozenset((start, end)) not in self.used_pairs:
                routes = list(self.source.lexicon.familiar.routes(start, end))
                if fresh := [route for route in routes if worn.isdisjoint(route[1:-1])]:
                    yield len(routes), Puzzle(start, end, steps, self._best(fresh))

    def _best(self, routes: list[Route]) -> Route:
        """An answer through things that one can picture is the most satisfying."""
        return max(routes, key=lambda route: len(ENDPOINTS.intersection(route)))

    def _around(self, day: date, days: int) -> Iterator[Puzzle]:
        for ordinal in range(day.toordinal() - days, day.toordinal() + days + 1):
            if puzzle := self.scheduled.get(date.fromordinal(ordinal)):
                yield puzzle
