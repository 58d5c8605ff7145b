"""Journeys on the bundled dictionary, against a plain search written apart from the product's."""

import random
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, pairwise

import pytest

from dictionary import decency
from puzzles.rules import hints, stops
from puzzles.rules.days import date_range
from puzzles.rules.generator import Generator
from puzzles.rules.journeys import JourneyGenerator
from tests.dictionary.test_bundle import bundled_lexicon
from tests.support import TODAY


@cache
def followers():
    after = defaultdict(set)
    for first, second in bundled_lexicon():
        after[first].add(second)
    return after


@cache
def distance(start, end):
    seen, layer, steps = {start}, {start}, 0
    while layer and end not in layer:
        if any(end in followers()[word] for word in layer):
            return steps + 1
        layer = {second for word in layer for second in followers()[word]} - seen
        seen |= layer
        steps += 1
    return steps if layer else None


@pytest.fixture(scope="module")
def year():
    days = date_range(TODAY, 365)
    daily = Generator(bundled_lexicon(), {}, seed=1).fill(days)
    return daily, JourneyGenerator(bundled_lexicon(), {}, seed=1, beside=daily).fill(days)


def test_every_leg_is_a_true_and_familiar_shortest_path(year):
    familiar = bundled_lexicon().familiar
    for when, journey in year[1].items():
        assert (
            journey.steps == (6, 6, 7, 7, 8, 9, 10)[when.weekday()] == len(set(journey.route)) - 1
        )
        assert all(second in familiar.after(first) for first, second in pairwise(journey.route))
        for start, end in pairwise(journey.waypoints):
            assert distance(start, end) == journey.route.index(end) - journey.route.index(start) > 1
    assert max(Counter(leg for j in year[1].values() for leg in j.ends).values()) == 1


@pytest.mark.parametrize("series", [0, 1])
def test_endings_and_links_rest_and_no_answer_turns_on_an_ing_word(year, series):
    assert max(Counter(puzzle.route[-3:] for puzzle in year[series].values()).values()) == 1
    last_used = {}
    for when, puzzle in sorted(year[series].items()):
        assert not {"working", "cooking", "training", "running"} & set(puzzle.route)
        for link in pairwise(puzzle.route):
            assert link not in last_used or (when - last_used[link]).days > 90
            last_used[link] = when


def test_no_journey_gives_away_a_daily_game_near_it(year):
    for when, journey in year[1].items():
        for daily in (game for day, game in year[0].items() if abs((day - when).days) <= 14):
            assert (daily.start, daily.end) not in set(combinations(journey.route, 2))
            assert set(pairwise(daily.route)).isdisjoint(pairwise(journey.route))


def test_the_classic_chain_keeps_its_length():
    chain = ("dog", "house", "boat", "engine", "light", "switch", "blade")
    journey = stops.journey(bundled_lexicon(), chain)
    assert (journey.via, journey.steps, journey.route) == (("boat", "light"), 6, chain)


def wander(rng, chain, steps):
    for _ in range(steps):
        onward = (w for w in followers()[chain[-1]] - {chain[-1]} if len(followers()[w]) > 5)
        chain = [
            *chain,
            rng.choice(sorted(w for w in onward if not decency.is_crude(chain[-1], w))),
        ]
    return chain


def test_the_stops_are_the_best_of_every_choice():
    rng = random.Random(1)
    for _ in range(60):
        chain = wander(rng, [rng.choice(["dog", "water", "fire", "book", "sun"])], 6)
        costs = []
        for cuts in (cuts for count in range(6) for cuts in combinations(range(1, 6), count)):
            legs = list(pairwise((0, *cuts, 6)))
            if all(distance(chain[a], chain[b]) == b - a for a, b in legs):
                costs.append((sum(b - a == 1 for a, b in legs), len(cuts)))
        journey = stops.journey(bundled_lexicon(), chain)
        assert [distance(*ends) for ends in journey.ends] == [leg.steps for leg in journey.legs]
        assert (journey.steps, journey.pars.count(1), len(journey.via)) == (6, *min(costs))


def remaining(journey, chain):
    ahead = list(journey.via)
    for word in chain[1:]:
        ahead = ahead[1:] if ahead[:1] == [word] else ahead
    return sum(distance(*ends) for ends in pairwise([chain[-1], *ahead, journey.end]))


def test_hints_are_true_off_the_answer_and_finish_the_journey(year):
    rng, lexicon = random.Random(2), bundled_lexicon()
    for journey in list(year[1].values())[:28]:
        chain = wander(rng, list(journey.route[: rng.randint(1, journey.steps)]), rng.randint(1, 2))
        back = next(
            n
            for n in range(len(chain))
            if len(chain) - n - 1 + remaining(journey, chain[: len(chain) - n]) <= journey.steps
        )
        assert hints.give(lexicon, journey, chain, 1).back_to_par == back
        while left := remaining(journey, chain):
            hint = hints.give(lexicon, journey, chain, 1)
            assert (hint.steps_left, hint.link[0], len(chain) < 30) == (left, chain[-1], True)
            chain.append(hint.link[1])
