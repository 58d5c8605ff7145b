"""From an editor's words to a game, for both the form and the importer."""

from collections.abc import Sequence

from dictionary.compounds.lexicon import Lexicon
from puzzles.rules import fairness, generator, stops
from puzzles.rules.fairness import Puzzle
from puzzles.rules.series import Kind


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
    if len(chain) - 1 > puzzle.steps:
        return [f"As a Journey, this chain would keep all its {len(chain) - 1} steps."]
    return []


def spoiler(kind: Kind, puzzle: Puzzle, near: Sequence[Puzzle]) -> list[str]:
    """A warning if a Journey's answer solves a daily game. `near` holds the other series."""
    pairs = ((puzzle, other) if kind is Kind.JOURNEY else (other, puzzle) for other in near)
    return [
        f"The Journey {' → '.join(journey.waypoints)} gives away the daily game "
        f"{daily.start} → {daily.end}, which is near it."
        for journey, daily in pairs
        if generator.gives_away(journey.route, daily.ends[0])
    ]
