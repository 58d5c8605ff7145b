"""Hints for the gap between a chain and its tail. Each stage tells a little more."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from dictionary.compounds.graph import Pair, Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules.fairness import MAX_CHAIN_WORDS, Puzzle
from puzzles.rules.ways import Ways

Undo = tuple[int, int]  # how many words to take off the chain, and how many off the tail


@dataclass(frozen=True)
class Hint:
    hint: str
    stage: int = 1  # stops rising when there is nothing more to tell
    steps_left: int | None = None
    step_back: int = 0
    pattern: str | None = None
    tail_step_back: int = 0
    back_to_par: int = 0
    tail_back_to_par: int = 0  # the tail's share of `back_to_par`
    link: Pair | None = None  # the one that it leads to; never sent to the player


@dataclass(frozen=True)
class Gap:
    """What lies between the two halves."""

    ways: Ways
    chain: Sequence[str]
    tail: Sequence[str]

    def after(self, undo: Undo) -> "Gap":
        return Gap(self.ways, self.chain[: len(self.chain) - undo[0]], self.tail[undo[1] :])

    @property
    def built(self) -> int:
        return len(self.chain) + len(self.tail) - 2

    @property
    def width(self) -> float:
        return self.ways.distance(self.chain[-1], self.tail[0])

    def crossing(self) -> Route | None:
        """The route that hints follow. It must leave the chain short enough to submit."""
        route = self.ways.easiest(self.chain[-1], self.tail[0])
        return route if route and self.built + len(route) <= MAX_CHAIN_WORDS else None

    def undo_for_par(self, par: int) -> Undo:
        kept = product(range(min(len(self.chain), par + 1)), range(min(len(self.tail), par + 1)))
        undos = ((len(self.chain) - 1 - i, len(self.tail) - 1 - j) for i, j in kept if i + j <= par)
        for undo in sorted(undos, key=sum):
            if (rest := self.after(undo)).built + rest.width <= par:
                return undo
        return len(self.chain) - 1, len(self.tail) - 1

    def undo_for_a_crossing(self) -> Undo:
        whole_tail = len(self.tail) - 1
        backs = (n for n in range(len(self.chain)) if self.after((n, whole_tail)).crossing())
        back = next(backs, len(self.chain) - 1)
        return back, next(
            (n for n in range(whole_tail) if self.after((back, n)).crossing()), whole_tail
        )


def give(
    lexicon: Lexicon,
    puzzle: Puzzle,
    chain: Sequence[str],
    stage: int,
    tail: Sequence[str] = (),
    *,
    backward: bool = False,
) -> Hint:
    """About the word after the chain or, if `backward`, the word before the tail."""
    gap = Gap(Ways(lexicon, puzzle.route), chain, tail or [puzzle.end])
    for_par, route = gap.undo_for_par(puzzle.steps), gap.crossing()
    if route is None:
        hint = _turn_back(gap, for_par)
    elif len(route) == 1:
        done = "You have reached the target." if len(gap.tail) == 1 else "The two halves meet."
        hint = Hint(done, steps_left=0)
    elif stage == 1 or len(route) == 2:
        hint = _count(gap, route, for_par, backward=backward)
    else:
        hint = _spell(gap, route, stage, backward=backward)
    return replace(hint, back_to_par=sum(for_par), tail_back_to_par=for_par[1])


def _turn_back(gap: Gap, for_par: Undo) -> Hint:
    undo, width = gap.undo_for_a_crossing(), gap.width
    if width == math.inf:
        problem = "That’s a dead end."
    elif gap.built + width >= MAX_CHAIN_WORDS:
        problem = f"A chain holds {MAX_CHAIN_WORDS} words at most."
    else:
        problem = "Every way on from here uses a crude term, which hints never show."
    par = (
        "Par is possible from there." if undo == for_par else f"For par, {_go_back(gap, for_par)}."
    )
    text = f"{problem} {_go_back(gap, undo).capitalize()}. {par}"
    left = None if width == math.inf else int(width)
    return Hint(text, steps_left=left, step_back=undo[0], tail_step_back=undo[1])


def _count(gap: Gap, route: Route, for_par: Undo, *, backward: bool) -> Hint:
    left, last = int(gap.width), gap.chain[-1]
    goal = "the target" if len(gap.tail) == 1 else f"“{gap.tail[0]}”"
    if left == 1:
        text = f"Just 1 step remains: “{last}” links to {goal}."
    elif len(gap.tail) == 1:
        text = f"From “{last}”, {left} steps remain."
    else:
        text = f"From “{last}” to {goal}, {left} steps remain."
    if len(route) - 1 > left:
        text += f" That way is too crude for a hint, so hints lead one of {len(route) - 1}."
        text += f" For par, {_go_back(gap, for_par)}." if any(for_par) else ""
    elif any(for_par):
        text += f" Go on to finish in {gap.built + left}, or for par {_go_back(gap, for_par)}."
    if not any(for_par):
        text += " Par is still possible."
    return Hint(text, steps_left=left, link=_link(route, backward=backward))


def _spell(gap: Gap, route: Route, stage: int, *, backward: bool) -> Hint:
    link = _link(route, backward=backward)
    known, word = link[::-1] if backward else link
    most = len(word) if _last_letter_matters(gap, known, word, backward) else len(word) - 1
    shown = min(stage - 1, most)
    name = f"The word before “{known}”" if backward else "The next word"
    text = f"{name} has {len(word)} letters and starts with “{word[:shown]}”."
    if shown == len(word):
        text = f"{name} is “{word}”."
    elif shown == most:
        text += " The last letter is yours to find."
    pattern = word[:shown].ljust(len(word), "_")
    return Hint(text, shown + 1, int(gap.width), pattern=pattern, link=link)


def _last_letter_matters(gap: Gap, known: str, word: str, backward: bool) -> bool:
    """It is kept back, unless another letter there would link too and lead the player astray."""
    rivals = (
        rival
        for rival in gap.ways.neighbours(known, before=backward)
        if rival != word and rival[:-1] == word[:-1]
    )

    def left(via: str) -> float:
        ends = (gap.chain[-1], via) if backward else (via, gap.tail[0])
        return len(gap.ways.easiest(*ends) or ()) or math.inf

    return any(left(rival) > left(word) for rival in rivals)


def _link(route: Route, *, backward: bool) -> Pair:
    return (route[-2], route[-1]) if backward else (route[0], route[1])


def _go_back(gap: Gap, undo: Undo) -> str:
    rest, moves = gap.after(undo), []
    if undo[0]:
        moves.append(f"go back {_steps(undo[0])}, to “{rest.chain[-1]}”")
    if undo[1]:
        moves.append(f"undo {_steps(undo[1])} at the target’s end, to “{rest.tail[0]}”")
    return ", and ".join(moves) or "start again"


def _steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"
