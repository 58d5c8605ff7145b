"""Hints for the gap between a chain and its tail. Each stage tells a little more."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from dictionary.compounds.graph import Pair, Route
from dictionary.compounds.lexicon import Lexicon
from puzzles.rules import tails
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
    letters_follow: bool = False  # this one only counts, and the next one spells


@dataclass(frozen=True)
class Gap:
    """What remains to be built. Hints are about one stretch of it, which no stop interrupts."""

    ways: Ways
    puzzle: Puzzle
    chain: Sequence[str]
    tail: Sequence[str]
    beyond: int  # how many waypoints follow the tail
    backward: bool

    def after(self, undo: Undo) -> "Gap":
        return replace(
            self, chain=self.chain[: len(self.chain) - undo[0]], tail=self.tail[undo[1] :]
        )

    @cached_property
    def place(self) -> tails.Place:
        return tails.place(self.tail, self.puzzle.ahead_of(self.chain), self.beyond)

    @property
    def built(self) -> int:
        return len(self.chain) + len(self.tail) - 2

    @property
    def between(self) -> Route:
        return self.chain[-1], *self.place.before, self.tail[0]

    @property
    def stretch(self) -> Pair:
        return _link(self.between, backward=self.backward)

    @property
    def width(self) -> float:
        return self.ways.along(self.between) + self.ways.along((self.tail[-1], *self.place.after))

    def crossing(self) -> Route | None:
        """The route that hints follow. It must leave the chain short enough to submit."""
        route = self.ways.easiest(*self.stretch)
        elsewhere = self.built + self.width - self.ways.distance(*self.stretch)
        return route if route and elsewhere + len(route) <= MAX_CHAIN_WORDS else None

    def undo_for_par(self) -> Undo:
        par = self.puzzle.steps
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


def gap_in(
    lexicon: Lexicon, puzzle: Puzzle, chain: Sequence[str], tail: Sequence[str], *, backward: bool
) -> Gap:
    ahead = puzzle.ahead_of(chain)
    goal = tails.goal_of(tail, ahead) if tail else None
    if goal is None:
        tail, goal = ahead[:1], 0
    return Gap(Ways(lexicon, puzzle.route), puzzle, chain, tail, len(ahead) - 1 - goal, backward)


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
    gap = gap_in(lexicon, puzzle, chain, tail, backward=backward)
    for_par, route = gap.undo_for_par(), gap.crossing()
    if route is None:
        hint = _turn_back(gap, for_par)
    elif len(route) == 1:
        is_whole = len(gap.tail) == 1 and not gap.width
        done = "You have reached the target." if is_whole else "The two halves meet."
        hint = Hint(done, steps_left=int(gap.width))
    elif stage == 1 or len(route) == 2:
        hint = _count(gap, route, for_par)
    else:
        hint = _spell(gap, route, stage)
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


def _count(gap: Gap, route: Route, for_par: Undo) -> Hint:
    (last, word), total = gap.stretch, int(gap.width)
    left = int(gap.ways.distance(last, word))
    is_target = word == gap.puzzle.end and len(gap.tail) == 1 and not gap.puzzle.via
    goal = "the target" if is_target else f"“{word}”"
    in_all = f", and {total} in all" if total > left else ""
    if left == 1 and not in_all:
        text = f"Just 1 step remains: “{last}” links to {goal}."
    elif left == 1:
        text = f"“{last}” links to {goal}, and {total} steps remain in all."
    elif is_target:
        text = f"From “{last}”, {left} steps remain."
    else:
        text = f"From “{last}” to {goal}, {left} steps remain{in_all}."
    if len(route) - 1 > left:
        text += f" That way is too crude for a hint, so hints lead one of {len(route) - 1}."
        text += f" For par, {_go_back(gap, for_par)}." if any(for_par) else ""
    elif any(for_par):
        later = " and redo a leg afterwards" if gap.puzzle.via else ""
        text += (
            f" Go on to finish in {gap.built + total}{later}, or for par {_go_back(gap, for_par)}."
        )
    if not any(for_par):
        text += " Par is still possible."
    link = _link(route, backward=gap.backward)
    return Hint(text, steps_left=total, link=link, letters_follow=len(route) > 2)


def _spell(gap: Gap, route: Route, stage: int) -> Hint:
    backward = gap.backward
    link = _link(route, backward=backward)
    known, word = link[::-1] if backward else link
    most = len(word) if _last_letter_matters(gap, known, word) else len(word) - 1
    shown = min(stage - 1, most)
    name = f"The word before “{known}”" if backward else "The next word"
    text = f"{name} has {len(word)} letters and starts with “{word[:shown]}”."
    if shown == len(word):
        text = f"{name} is “{word}”."
    elif shown == most:
        text += " The last letter is yours to find."
    pattern = word[:shown].ljust(len(word), "_")
    return Hint(text, shown + 1, int(gap.width), pattern=pattern, link=link)


def _last_letter_matters(gap: Gap, known: str, word: str) -> bool:
    """It is kept back, unless another letter there would link too and lead the player astray."""
    rivals = (
        rival
        for rival in gap.ways.neighbours(known, before=gap.backward)
        if rival != word and rival[:-1] == word[:-1]
    )

    def left(via: str) -> float:
        ends = (gap.stretch[0], via) if gap.backward else (via, gap.stretch[1])
        return len(gap.ways.easiest(*ends) or ()) or math.inf

    return any(left(rival) > left(word) for rival in rivals)


def _link(route: Route, *, backward: bool) -> Pair:
    return (route[-2], route[-1]) if backward else (route[0], route[1])


def _go_back(gap: Gap, undo: Undo) -> str:
    rest, moves = gap.after(undo), []
    if undo[0]:
        moves.append(f"go back {_steps(undo[0])}, to “{rest.chain[-1]}”")
    if undo[1]:
        end = "the lower end" if gap.puzzle.via else "the target’s end"
        moves.append(f"undo {_steps(undo[1])} at {end}, to “{rest.tail[0]}”")
    return ", and ".join(moves) or "start again"


def _steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"
