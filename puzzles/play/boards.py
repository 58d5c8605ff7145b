"""One visitor at one puzzle. Every write of a player's moves and results goes through a Board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from django.db import IntegrityError, transaction
from django.db.models import Model

from accounts import quick
from accounts.identity import Visitor
from accounts.models import Player
from dictionary.compounds import checking, store
from dictionary.compounds.checking import Verdict
from dictionary.compounds.refusals import Refusal
from puzzles.models import Attempt
from puzzles.rules import hints, scoring
from puzzles.rules.fairness import Puzzle

A = TypeVar("A", bound=Attempt)
T = TypeVar("T")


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
        self._changed: list[Model] = []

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

    def move(self, typed: Sequence[str]) -> Verdict:
        """Saves the chain up to its first bad link."""
        verdict = self.check(typed)
        moved = len(verdict.linked) > 1
        undid = len(verdict.linked) == 1 and len(self.standing().chain) > 1
        if moved or undid:
            self._write(lambda attempt: self._advance(attempt, verdict.linked))
        return verdict

    def solve(self, typed: Sequence[str]) -> Verdict:
        """Records the chain if it is a whole solution. A wrong one changes nothing."""
        verdict = self.check(typed)
        if verdict.refusal:
            return verdict
        if verdict.words[-1] != self.puzzle.end:
            refusal = Refusal("wrong_end", f"The chain must end with “{self.puzzle.end}”.")
            return replace(verdict, refusal=refusal)

        def finish(attempt: A) -> None:
            if not attempt.revealed:
                self._advance(attempt, verdict.words)
                self._record(attempt)

        self._write(finish)
        return verdict

    def hint(self, typed: Sequence[str], least_stage: int = 1) -> tuple[hints.Hint, int]:
        """The next hint from the chain's last good word, and how many have been used."""
        chain = self.check(typed).linked or [self.puzzle.start]
        lexicon = store.current()

        def take_hint(attempt: A) -> tuple[hints.Hint, int]:
            seen = attempt.hint_stage if attempt.hinted_word == chain[-1] else 0
            hint = hints.give(lexicon, self.puzzle, chain, max(seen + 1, least_stage))
            if hint.stage > seen:  # hearing the same hint again is free
                attempt.hints += 1
            attempt.hinted_word, attempt.hint_stage = chain[-1], hint.stage
            return hint, attempt.hints

        return self._write(take_hint)

    def reveal(self) -> Sequence[str]:
        def give_up(attempt: A) -> None:
            attempt.revealed = True

        self._write(give_up)
        return self.puzzle.route

    def _write(self, change: Callable[[A], T]) -> T:
        """Changes the attempt, then saves it and every row in `_changed`, in one transaction."""
        if self._puzzle_is_final() and self.player is None:
            with suppress(IntegrityError):  # another request has just made this player
                return self._write_first(change)
        self._changed = []
        with transaction.atomic():
            if not self._puzzle_is_final():
                self._hold_puzzle()
            player = self._player = self.visitor.lock_player()
            attempt = self._attempt(player) or self._new_attempt(player)
            result = change(attempt)
            for row in self._rows_to_save(attempt):
                quick.save(row)
        return result

    def _write_first(self, change: Callable[[A], T]) -> T:
        """A new player has no rows to lock or read, so only the saving holds up other writers."""
        player = self._player = Player(uuid=self.visitor.uuid)
        self._changed = [player]
        attempt = self._new_attempt(player)
        result = change(attempt)
        _, *own_rows = self._rows_to_save(attempt)
        quick.create(player, *own_rows)
        return result

    def _rows_to_save(self, attempt: A) -> list[Model]:
        rows: list[Model] = [*self._changed, attempt]
        # Each row once, by identity, as an unsaved row has no hash.
        return list({id(row): row for row in rows}.values())

    def _advance(self, attempt: A, chain: Sequence[str]) -> None:
        attempt.chain = list(chain)

    def _puzzle_is_final(self) -> bool:
        """Whether editors can no longer change it."""
        return True

    def _hold_puzzle(self) -> None:
        """Keeps the puzzle from changing until the transaction ends."""

    @abstractmethod
    def _attempt(self, player: Player) -> A | None: ...

    @abstractmethod
    def _new_attempt(self, player: Player) -> A: ...

    @abstractmethod
    def _best(self, attempt: A) -> tuple[Sequence[str] | None, bool]:
        """The best finished chain, and whether it counts in the stats."""

    @abstractmethod
    def _record(self, attempt: A) -> None:
        """Takes the attempt's chain, which reaches the target, as a result."""
