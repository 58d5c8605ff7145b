"""Turns a chain into a Journey of exactly its own length."""

from collections.abc import Sequence
from itertools import pairwise

from dictionary import decency
from dictionary.compounds import refusals
from dictionary.compounds.graph import Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules import fairness
from puzzles.rules.fairness import MAX_CHAIN_WORDS, Puzzle, UnplayableError

# In order of weight: legs of one step, legs, unfair legs, new stops, and unevenness.
Cost = tuple[int, int, int, int, int]


def journey(lexicon: Lexicon, chain: Sequence[str], via: Sequence[str] | None = None) -> Puzzle:
    """The chain is the answer. Without `via`, the stops are chosen."""
    check(lexicon, chain)
    stops = choose(lexicon, chain) if via is None else tuple(via)
    parts = fairness.split(chain, stops)
    if len(parts) <= len(stops) or len(parts[-1]) < 2:
        stray = stops[min(len(parts), len(stops)) - 1]
        raise UnplayableError(
            f"“{stray}” is no stop: stops are words inside the chain, in its order."
        )
    for part in parts:
        if (steps := fairness.par(lexicon, part[0], part[-1])) < len(part) - 1:
            shortcut = fairness.assess(lexicon, part[0], part[-1]).answer
            raise UnplayableError(
                f"From “{part[0]}” to “{part[-1]}” takes only {steps} ({shortcut}), "
                f"not {len(part) - 1}. Put a stop between them."
            )
    return Puzzle.of([Puzzle(part[0], part[-1], len(part) - 1, part) for part in parts])


def choose(lexicon: Lexicon, chain: Sequence[str], old: Sequence[str] = ()) -> Route:
    """Stops between which the chain is a shortest path."""
    best: list[tuple[Cost, Route]] = [((0, 0, 0, 0, 0), ())]  # for each beginning of the chain
    for end in range(1, len(chain)):
        options = []
        for start in reversed(range(end)):
            ends, steps = (chain[start], chain[end]), end - start
            if lexicon.accepted.distance(*ends) != steps:
                break  # a longer leg would hold the same shortcut
            (short, legs, unfair, new, uneven), stops = best[start]
            is_unfair = lexicon.familiar.distance(*ends) != steps
            cost = (
                short + (steps == 1),
                legs + 1,
                unfair + is_unfair,
                new + (chain[end] not in old),
                uneven + steps**2,
            )
            options.append((cost, (*stops, chain[end])))
        best.append(min(options))
    return best[-1][1][:-1]


def check(lexicon: Lexicon, chain: Sequence[str]) -> None:
    if not 2 <= len(chain) <= MAX_CHAIN_WORDS:
        raise UnplayableError(f"A chain has 2 to {MAX_CHAIN_WORDS} words.")
    for first, second in pairwise(chain):
        if (first, second) not in lexicon:
            raise UnplayableError(refusals.explain(lexicon, first, second).message)
        if decency.is_crude(first, second):
            raise UnplayableError(f"“{first} {second}” is too crude for a puzzle.")
        if first == second:
            raise UnplayableError(f"“{first}” cannot follow itself in a puzzle.")
