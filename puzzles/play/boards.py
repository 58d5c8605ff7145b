"""One visitor at one puzzle. Every write of a player's moves and results goes through a Board."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from accounts.identity import Visitor
from accounts.models import Player
from dictionary.compounds import checking, store
from dictionary.compounds.checking import Verdict
from dictionary.compounds.refusals import Refusal
from puzzles.models import Attempt
from puzzles.rules import hints, scoring
from puzzles.rules.fairness import Puzzle

A = TypeVar("A", bound=Attempt)


@dataclass(frozen=True)
class Standing:
    chain: Sequence[str]
    solution: Sequence[str] | None = None
    extra: int | None = None
    counted: bool = False
    hints: int = 0
    revealed: bool = False


class Board(ABC, Generic[A]):
    def __init__(self, visitor: Visitor, puzzle: Puzzle) -> None:
        self.visitor = visitor
        self.puzzle = puzzle
        self._player: Player | None = None

    @property
    def player(self) -> Player | None:
        self._player = self._player or self.visitor.player()
        return self._player

    def check(self, typed: Sequence[str]) -> Verdict:
        verdict = checking.check(typed, self.puzzle.route)
        if verdict.words[0] != self.puzzle.start:
            refusal = Refusal("wrong_start", f"The chain must start with “{self.puzzle.start}”.")
            return Verdict(verdict.words, 0, [], refusal)
        return verdict

    def standing(self) -> Standing:
        attempt = self._attempt(self.player) if self.player else None
        if attempt is None:
            return Standing([self.puzzle.start])
        solution, counted = self._best(attempt)
        extra = scoring.extra_steps(solution, self.puzzle.steps) if solution else None
        chain = attempt.chain or [self.puzzle.start]
        return Standing(chain, solution, extra, counted, attempt.hints, attempt.revealed)

    def move(self, typed: Sequence[str], *, finish: bool = False) -> Verdict:
        """Saves the chain up to its first bad link. With `finish`, a whole one is a result."""
        verdict = self.check(typed)
        chain = list(verdict.linked)
        if finish and self.is_solved_by(verdict):
            self._finish(chain)
        elif len(chain) > 1 or (chain and len(self.standing().chain) > 1):
            self._save(chain)
        return verdict

    def solve(self, typed: Sequence[str]) -> Verdict:
        """Records the chain if it is a whole solution. A wrong one changes nothing."""
        verdict = self.check(typed)
        if self.is_solved_by(verdict):
            self._finish(list(verdict.words))
        elif verdict.refusal is None:
            refusal = Refusal("wrong_end", f"The chain must end with “{self.puzzle.end}”.")
            return replace(verdict, refusal=refusal)
        return verdict

    def is_solved_by(self, verdict: Verdict) -> bool:
        return verdict.refusal is None and verdict.words[-1] == self.puzzle.end

    def hint(self, typed: Sequence[str], least_stage: int = 1) -> tuple[hints.Hint, int]:
        """The next hint from the chain's last good word, and how many have been used."""
        chain = self.check(typed).linked or [self.puzzle.start]
        lexicon = store.current()
        with self._writing() as attempt:
            seen = attempt.hint_stage if attempt.hinted_word == chain[-1] else 0
            hint = hints.give(lexicon, self.puzzle, chain, max(seen + 1, least_stage))
            if hint.stage > seen:  # hearing the same hint again is free
                attempt.hints += 1
            attempt.hinted_word, attempt.hint_stage = chain[-1], hint.stage
        return hint, attempt.hints

    def reveal(self) -> Sequence[str]:
        with self._writing() as attempt:
            attempt.revealed = True
        return self.puzzle.route

    def _save(self, chain: list[str]) -> None:
        # After the first move only the chain changes, which needs no lock and no read.
        own = self._under_way().filter(player__uuid=self.visitor.uuid)
        if not own.update(chain=chain, updated=timezone.now()):
            with self._writing() as attempt:
                self._advance(attempt, chain)

    def _finish(self, chain: list[str]) -> None:
        with self._writing() as attempt:
            if not attempt.revealed:
                self._advance(attempt, chain)
                self._record(attempt)

    @contextmanager
    def _writing(self) -> Iterator[A]:
        """A transaction that locks the player, yields their attempt, and saves it."""
        with self.visitor.locked() as player:
            self._hold_puzzle()
            self._player = player
            attempt = self._attempt(player, lock=True) or self._new_attempt(player)
            yield attempt
            attempt.save()

    def _attempt(self, player: Player, *, lock: bool = False) -> A | None:
        attempts = self._attempts().select_for_update() if lock else self._attempts()
        for attempt in attempts.filter(player=player):
            attempt.player = player  # the locked row, not a second copy
            return attempt
        return None

    def _under_way(self) -> QuerySet[A]:
        """The attempts in which a move changes nothing but the chain."""
        return self._attempts()

    def _advance(self, attempt: A, chain: list[str]) -> None:
        attempt.chain = chain

    def _hold_puzzle(self) -> None:
        """Keeps the puzzle from changing until the transaction ends."""

    @abstractmethod
    def _attempts(self) -> QuerySet[A]:
        """Every player's attempt at this puzzle."""

    @abstractmethod
    def _new_attempt(self, player: Player) -> A: ...

    @abstractmethod
    def _best(self, attempt: A) -> tuple[Sequence[str] | None, bool]:
        """The best finished chain, and whether it counts in the stats."""

    @abstractmethod
    def _record(self, attempt: A) -> None:
        """Takes the attempt's chain, which reaches the target, as a result."""
