"""What hints say on the bundled dictionary, against a plain search written apart from them."""

import random
from collections import defaultdict, deque
from functools import cache

import pytest

from dictionary import decency
from puzzles.rules import hints
from puzzles.rules.days import date_range
from puzzles.rules.generator import Generator
from tests.dictionary.test_bundle import bundled_lexicon
from tests.support import TODAY

FAR = 99


@cache
def links():
    after, before = defaultdict(list), defaultdict(list)
    for first, second in sorted(bundled_lexicon()):
        after[first].append(second)
        before[second].append(first)
    return after, before


@cache
def steps_to(end):
    found, queue = {end: 0}, deque([end])
    while queue:
        word = queue.popleft()
        for earlier in links()[1][word]:
            if earlier not in found:
                found[earlier] = found[word] + 1
                queue.append(earlier)
    return found


def distance(start, end):
    return steps_to(end).get(start, FAR)


@pytest.fixture(scope="module")
def month():
    return list(Generator(bundled_lexicon(), {}, seed=3).fill(date_range(TODAY, 31)).values())


def walk(rng, word, neighbours, steps):
    words = [word]
    while len(words) <= steps and neighbours[words[-1]]:
        words.append(rng.choice(neighbours[words[-1]]))
    return words


def check_claims(puzzle, chain, tail):
    hint = hints.give(bundled_lexicon(), puzzle, chain, 1, tail)
    left = distance(chain[-1], tail[0])
    assert hint.steps_left == (None if left == FAR else left), (chain, tail)
    assert ("dead end" in hint.hint) == (left == FAR)

    def keeps_par(undone, tail_undone):
        kept, rest = chain[: len(chain) - undone], tail[tail_undone:]
        return len(kept) + len(rest) - 2 + distance(kept[-1], rest[0]) <= puzzle.steps

    undos = [(i, j) for i in range(len(chain)) for j in range(len(tail)) if keeps_par(i, j)]
    assert hint.back_to_par == min(map(sum, undos)), (chain, tail)
    assert (hint.back_to_par - hint.tail_back_to_par, hint.tail_back_to_par) in undos
    assert ("Par is still possible" in hint.hint) <= (hint.back_to_par == 0)


def follow(puzzle, chain, tail, *, backward=False):
    """Plays only what the hints spell out, taking the first word that fits each pattern."""
    lexicon, (after, before) = bundled_lexicon(), links()
    for _ in range(30):
        hint = hints.give(lexicon, puzzle, chain, FAR, tail, backward=backward)
        if hint.step_back or hint.tail_step_back:
            chain, tail = chain[: len(chain) - hint.step_back], tail[hint.tail_step_back :]
        elif hint.pattern is None:
            assert chain[-1] == tail[0] or tail[0] in after[chain[-1]]
            return
        else:
            assert not decency.is_crude(*hint.link)
            word = next(
                word
                for word in (before[tail[0]] if backward else after[chain[-1]])
                if len(word) == len(hint.pattern) and word.startswith(hint.pattern.rstrip("_"))
            )
            chain, tail = (chain, [word, *tail]) if backward else ([*chain, word], tail)
            if "crude" not in hints.give(lexicon, puzzle, chain, 1, tail).hint:
                assert distance(chain[-1], tail[0]) <= hint.steps_left
    pytest.fail(f"The hints never finish {chain} … {tail}")


def test_from_every_first_move_of_a_month(month):
    for puzzle in month:
        assert distance(puzzle.start, puzzle.end) == puzzle.steps
        for word in links()[0][puzzle.start]:
            check_claims(puzzle, [puzzle.start, word], [puzzle.end])
            follow(puzzle, [puzzle.start, word], [puzzle.end])


def test_from_random_deeper_positions(month):
    rng = random.Random(5)
    for puzzle in month * 10:
        chain = walk(rng, puzzle.start, links()[0], rng.randint(2, 7))
        check_claims(puzzle, chain, [puzzle.end])
        follow(puzzle, chain, [puzzle.end])


def test_from_both_ends(month):
    rng = random.Random(7)
    for puzzle in month * 2:
        chain = walk(rng, puzzle.start, links()[0], rng.randint(0, 3))
        tail = walk(rng, puzzle.end, links()[1], rng.randint(1, 3))[::-1]
        check_claims(puzzle, chain, tail)
        follow(puzzle, chain, tail)
        follow(puzzle, chain, tail, backward=True)


def test_from_the_start_hints_lead_along_familiar_links(month):
    lexicon = bundled_lexicon()
    for puzzle in month:
        chain = [puzzle.start]
        while chain[-1] != puzzle.end:
            first, second = hints.give(lexicon, puzzle, chain, 1).link
            assert second in lexicon.familiar.after(first)
            chain.append(second)
        assert len(chain) == puzzle.steps + 1
