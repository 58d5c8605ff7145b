"""Makes fair puzzles. The rules and their reasons are in docs/data.md."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from itertools import islice, pairwise
from pathlib import Path

from dictionary import datafiles
from dictionary.compounds.graph import Pair, Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules.fairness import Puzzle

ENDPOINTS = datafiles.words(Path(__file__).parents[1] / "data" / "endpoints.txt")

MIN_PAR, HARD_PAR = 3, 4
MIN_LINKS = 2
ENDPOINT_REST_DAYS = 60
STEPPING_STONE_REST_DAYS = 21
LINK_REST_DAYS = 90
YEAR_DAYS = 366
OTHER_SERIES_DAYS = 14  # so near, the two games share no link and give nothing away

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
        self._routes: dict[Pair, list[Route]] = {}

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

    def routes(self, start: str, end: str) -> list[Route]:
        """The shortest familiar routes that make a good answer."""
        if (start, end) not in self._routes:
            found = self.lexicon.familiar.routes(start, end)
            self._routes[start, end] = list(filter(is_guessable, found))
        return self._routes[start, end]

    def pairs(self, steps: int, avoiding: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
        """Every fair pair of this par, shuffled."""
        avoided = set(avoiding)
        for start in self.shuffled(self.starts):
            if start not in avoided:
                ends = self.shuffled(self.targets(start, steps))
                yield from ((start, end) for end in ends if end not in avoided)

    def shuffled(self, words: list[str]) -> list[str]:
        return self.rng.sample(words, len(words))


def gives_away(journey: Route, daily: Pair) -> bool:
    """Whether the Journey's answer leads from the daily game's start to its target."""
    return daily[0] in journey and daily[1] in journey[journey.index(daily[0]) :]


def is_guessable(route: Route) -> bool:
    """Nothing suggests the -ing word in wormwood, woodworking, working class."""
    return not any(word.endswith("ing") and word not in ENDPOINTS for word in route[1:-1])


def around(puzzles: Mapping[date, Puzzle], day: date, days: int) -> list[Puzzle]:
    near = map(date.fromordinal, range(day.toordinal() - days, day.toordinal() + days + 1))
    return [puzzles[other] for other in near if other in puzzles]


class Generator:
    """Fills days with daily games that keep their distance from the `scheduled` ones.

    `beside` holds the other series.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        scheduled: Mapping[date, Puzzle],
        seed: int | None = None,
        beside: Mapping[date, Puzzle] | None = None,
    ) -> None:
        self.source = PuzzleSource(lexicon, random.Random(seed))  # noqa: S311 (no secret)
        self.scheduled = dict(scheduled)
        self.beside = beside or {}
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
        is_new = self._newness(day)
        journeys = around(self.beside, day, OTHER_SERIES_DAYS)
        for start, end in self.source.pairs(steps, avoiding=resting):
            if frozenset((start, end)) not in self.used_pairs:
                routes = self.source.routes(start, end)
                fresh = [r for r in routes if worn.isdisjoint(r[1:-1]) and is_new(r)]
                if fresh and not any(gives_away(j.route, (start, end)) for j in journeys):
                    yield len(routes), Puzzle(start, end, steps, self._best(fresh))

    def _newness(self, day: date) -> Callable[[Route], bool]:
        """A test for a route whose links and ending have all had their rest."""
        near = self._around(day, LINK_REST_DAYS) + around(self.beside, day, OTHER_SERIES_DAYS)
        links = {link for puzzle in near for link in pairwise(puzzle.route)}
        endings = {puzzle.route[-3:] for puzzle in self._around(day, YEAR_DAYS)}
        return lambda route: route[-3:] not in endings and links.isdisjoint(pairwise(route))

    def _best(self, routes: list[Route]) -> Route:
        """An answer through things that one can picture is the most satisfying."""
        return max(routes, key=lambda route: len(ENDPOINTS.intersection(route)))

    def _around(self, day: date, days: int) -> list[Puzzle]:
        return around(self.scheduled, day, days)
