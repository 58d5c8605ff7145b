"""From an editor's words to a game, for both the form and the importer."""

from collections.abc import Sequence

from dictionary.compounds.graph import Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules import fairness, generator, stops
from puzzles.rules.fairness import Puzzle
from puzzles.rules.series import Kind

PAR_ONE = "Par is 1: the start links straight to the target, so there is nothing to solve."


def unfold(lexicon: Lexicon, chain: Sequence[str]) -> Route:
    """Reads a chain that is written as compounds: cowbell, bellhop is cow, bell, hop."""
    first, *rest = chain
    words = [first]
    if rest and (first, rest[0]) not in lexicon and not rest[0].startswith(first):
        seams = ((first[:at], first[at:]) for at in range(2, len(first) - 1))
        words = next((list(p) for p in seams if p in lexicon and rest[0].startswith(p[1])), words)
    for word in rest:
        half = word.removeprefix(words[-1])
        if (words[-1], word) in lexicon or (half and half not in lexicon.words):
            words.append(word)
        elif half:  # else it is the same word again, as in "coffee table, table tennis"
            words.append(half)
    return tuple(words)


def puzzle_of(
    lexicon: Lexicon, kind: Kind, ends: tuple[str, str], chain: Sequence[str], via: Sequence[str]
) -> Puzzle:
    if kind is Kind.DAILY:
        return fairness.assess(lexicon, *ends, chain, as_written=True)
    if chain:
        return stops.journey(lexicon, chain, via or None)
    return fairness.assess(lexicon, *ends, via=via)


def remarks(kind: Kind, puzzle: Puzzle, chain: Sequence[str]) -> list[str]:
    """What the editor might not expect."""
    if kind is Kind.JOURNEY:
        given = [" ".join(leg.route) for leg in puzzle.legs if leg.steps == 1]
        notes = [f"“{link}” is a leg of one step, so players are given it." for link in given]
        return notes if puzzle.via else ["It has no stops, so it plays like a daily game.", *notes]
    return [*too_long(puzzle, chain), *[PAR_ONE] * (puzzle.steps == 1)]


def too_long(puzzle: Puzzle, chain: Sequence[str]) -> list[str]:
    steps = len(chain) - 1
    if steps <= puzzle.steps:
        return []
    return [
        f"Your chain is not kept: the answer is {puzzle.answer}. "
        f"As a Journey, this chain would keep all its {steps} steps."
    ]


def spoiler(kind: Kind, puzzle: Puzzle, near: Sequence[Puzzle]) -> list[str]:
    """A warning if a Journey's answer solves a daily game. `near` holds the other series."""
    pairs = ((puzzle, other) if kind is Kind.JOURNEY else (other, puzzle) for other in near)
    return [
        f"The Journey {' → '.join(journey.waypoints)} gives away the daily game "
        f"{daily.start} → {daily.end}, which is near it."
        for journey, daily in pairs
        if generator.gives_away(journey.route, daily.ends[0])
    ]
