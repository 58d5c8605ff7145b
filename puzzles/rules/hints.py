"""Hints from wherever a chain stands. Each stage tells a little more, and never a whole word."""

from collections.abc import Sequence
from dataclasses import dataclass

from dictionary.compounds.graph import Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules.fairness import Puzzle


@dataclass(frozen=True)
class Hint:
    hint: str
    stage: int = 1  # stops rising when there is nothing more to tell
    steps_left: int | None = None
    step_back: int = 0
    pattern: str | None = None


def give(lexicon: Lexicon, puzzle: Puzzle, chain: Sequence[str], stage: int) -> Hint:
    last = chain[-1]
    way = _way_on(lexicon, puzzle, chain)
    if way is None:
        earlier = (n for n in range(1, len(chain)) if _way_on(lexicon, puzzle, chain[:-n]))
        back = next(earlier, len(chain) - 1)
        text = f"That’s a dead end. Go back {_steps(back)}, to “{chain[-back - 1]}”."
        return Hint(text, step_back=back)

    left = len(way) - 1
    if left == 0:
        return Hint("You have reached the target.", steps_left=0)
    if left == 1:
        return Hint(f"Just 1 step remains: “{last}” links to the target.", steps_left=1)
    if stage == 1:
        return Hint(f"From “{last}”, {left} steps remain.", steps_left=left)
    word = way[1]
    shown = min(stage, len(word)) - 1
    text = f"The next word has {len(word)} letters and starts with “{word[:shown]}”."
    return Hint(text, shown + 1, left, pattern=word[:shown].ljust(len(word), "_"))


def _way_on(lexicon: Lexicon, puzzle: Puzzle, chain: Sequence[str]) -> Route | None:
    last = chain[-1]
    if last in puzzle.route:
        return puzzle.route[puzzle.route.index(last) :]
    # Circling round to an earlier word is no way on: undoing gets there for free.
    earlier = set(chain) - {last, puzzle.end}
    return next(filter(earlier.isdisjoint, lexicon.familiar.routes(last, puzzle.end)), None)


def _steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"
