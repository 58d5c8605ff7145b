"""A year from the real dictionary, checked against every rule."""

from collections import Counter, defaultdict
from itertools import pairwise
from statistics import mean

import pytest

from dictionary import decency
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules.days import date_range
from puzzles.rules.generator import ENDPOINTS, GenerationError, Generator
from tests.dictionary.test_bundle import bundled_lexicon
from tests.support import TODAY, day, small_dictionary


@pytest.fixture(scope="module")
def year():
    # In two runs, so that the rules must also hold across their seam.
    first = Generator(bundled_lexicon(), {}, seed=1).fill(date_range(TODAY, 200))
    return first | Generator(bundled_lexicon(), first, seed=2).fill(date_range(day(200), 165))


def days_between_uses(year, words_of):
    uses = defaultdict(list)
    for when, puzzle in year.items():
        for word in words_of(puzzle):
            uses[word].append(when)
    return [(b - a).days for dates in uses.values() for a, b in pairwise(dates)]


def test_par_is_true_and_a_familiar_route_reaches_it(year):
    lexicon = bundled_lexicon()
    for puzzle in year.values():
        layers = enumerate(lexicon.accepted.layers_from(puzzle.start))
        assert next(n for n, layer in layers if puzzle.end in layer) == puzzle.steps >= 3
        assert (puzzle.route[0], puzzle.route[puzzle.steps :]) == (puzzle.start, (puzzle.end,))
        for first, second in pairwise(puzzle.route):
            assert second in lexicon.familiar.after(first)
            assert not decency.is_crude(first, second)


def test_endpoints_are_concrete_and_well_linked(year):
    familiar = bundled_lexicon().familiar
    for puzzle in year.values():
        assert {puzzle.start, puzzle.end} <= ENDPOINTS
        assert min(len(familiar.after(puzzle.start)), len(familiar.before(puzzle.end))) >= 2


def test_the_week_gets_harder(year):
    routes = defaultdict(list)
    for when, puzzle in year.items():
        found = bundled_lexicon().familiar.routes(puzzle.start, puzzle.end)
        routes[when.weekday()].append(len(list(found)))
    assert mean(routes[0]) > mean(routes[2]) > mean(routes[4])
    assert sum(puzzle.steps >= 4 for puzzle in year.values()) >= 365 / 4


def test_nothing_returns_too_soon(year):
    assert Counter((p.start, p.end) for p in year.values()).most_common(1)[0][1] == 1
    assert min(days_between_uses(year, lambda p: (p.start, p.end))) > 60
    assert min(days_between_uses(year, lambda p: p.route[1:-1])) > 21


def test_runs_differ_unless_seeded():
    def week(seed):
        return Generator(bundled_lexicon(), {}, seed).fill(date_range(TODAY, 7))

    assert week(7) == week(7)
    assert week(None) != week(None)


def test_it_says_when_it_cannot_meet_the_rules():
    with pytest.raises(GenerationError, match="no unused fair puzzle of par 4 for 2027-"):
        Generator(Lexicon(small_dictionary()), {}).fill(date_range(TODAY, 365))
