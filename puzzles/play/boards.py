"""One visitor at one puzzle. Every write of a player's moves and results goes through a Board."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Generic, TypeVar

from django.db.models import QuerySet, Subquery
from django.utils import timezone

from accounts.identity import Visitor
from accounts.models import Player
from dictionary.compounds import checking, store
from dictionary.compounds.checking import TailVerdict, Verdict
from dictionary.compounds.refusals import Refusal
from puzzles.models import Attempt
from puzzles.play.standing import Move, Outcome, Standing
from puzzles.rules import fairness, hints, scoring, tails
from puzzles.rules.fairness import MAX_CHAIN_WORDS, Puzzle
from puzzles.rules.series import Kind

A = TypeVar("A", bound=Attempt)

Words = Sequence[str]


class Board(ABC, Generic[A]):
    kind = Kind.DAILY  # the series whose stats are shown beside it

    def __init__(self, visitor: Visitor, puzzle: Puzzle) -> None:
        self.visitor = visitor
        self.puzzle = puzzle
        self._player: Player | None = None
        self._written: A | None = None  # kept, so that a finishing move reads nothing twice

    @property
    def player(self) -> Player | None:
        self._player = self._player or self.visitor.player()
        return self._player

    def check(self, typed: Words) -> Verdict:
        verdict = checking.check(typed, self.puzzle.route, self.puzzle.via)
        if verdict.words[0] != self.puzzle.start:
            refusal = Refusal("wrong_start", f"The chain must start with “{self.puzzle.start}”.")
            return Verdict(verdict.words, 0, [], refusal)
        return verdict

    def check_tail(self, typed: Words) -> TailVerdict:
        verdict = checking.check_tail(typed, self.puzzle.route, self.puzzle.via)
        if typed and verdict.words[-1] not in self.puzzle.waypoints[1:]:
            stop = " or a stop" if self.puzzle.via else ""
            refusal = Refusal("wrong_end", f"The tail must end with “{self.puzzle.end}”{stop}.")
            return TailVerdict(verdict.words, len(typed) - 1, [], refusal)
        return verdict

    def standing(self) -> Standing:
        if self.player is None:
            return self._standing(None)
        return self._standing(self._written or self._attempt(self.player))

    def move(self, typed: Words, *, tail: Words | None = None, finish: bool = False) -> Move:
        """Saves each half up to its bad link. Without `tail`, the saved one stays.

        Halves that join into the whole are a result, and with `finish` so is a whole chain.
        """
        verdict = self.check(typed)
        upward = None if tail is None else self.check_tail(tail)
        if whole := upward and self._join(verdict, upward):
            joined = Move(**vars(whole), tail=TailVerdict(()), joined=True)
            if self.is_solved_by(whole):
                return replace(joined, outcome=self._finish(list(whole.words)))
            self._save({"chain": list(whole.words), "tail": []})
            return joined
        if finish and self.is_solved_by(verdict):
            return Move(**vars(verdict), tail=upward, outcome=self._finish(list(verdict.words)))
        if verdict.linked:
            halves = {"chain": list(verdict.linked)}
            if upward and (upward.linked or not tail):  # one with the wrong end replaces nothing
                halves["tail"] = list(upward.linked)
            self._save(halves)
        return Move(**vars(verdict), tail=upward)

    def solve(self, typed: Words) -> Move:
        """Records the chain if it is a whole solution. A wrong one changes nothing."""
        move = Move(**vars(self.check(typed)))
        if self.is_solved_by(move):
            return replace(move, outcome=self._finish(list(move.words)))
        refusal = Refusal("wrong_end", f"The chain must end with “{self.puzzle.end}”.")
        if len(ahead := self.puzzle.ahead_of(move.words)) > 1:
            refusal = Refusal("missed_stop", f"The chain must pass “{ahead[0]}” next.")
        return replace(move, refusal=move.refusal or refusal)

    def is_solved_by(self, verdict: Verdict) -> bool:
        ahead = self.puzzle.ahead_of(verdict.words)
        return verdict.refusal is None and ahead == verdict.words[-1:]

    def _join(self, chain: Verdict, tail: TailVerdict) -> Verdict | None:
        """The two as one chain, if they link or share a word within the leg in hand."""
        if chain.refusal or tail.refusal or not tail.words:
            return None
        ahead = self.puzzle.ahead_of(chain.words)
        goal = tails.goal_of(tail.words, ahead)
        if goal is None:
            return chain  # it has reached the tail's stop by itself
        place = tails.place(tail.words, ahead, len(ahead) - 1 - goal)
        if place.before:
            return None
        leg = fairness.split(chain.words, self.puzzle.via)[-1]
        seam = checking.spliced(leg, place.head)
        whole = self.check(chain.words[: -len(leg)] + seam + tail.words[len(place.head) :])
        return whole if not whole.refusal and 1 < len(whole.words) <= MAX_CHAIN_WORDS else None

    def hint(
        self, typed: Words, least_stage: int = 1, tail: Words = (), *, backward: bool = False
    ) -> tuple[hints.Hint, int]:
        """The next hint for the gap after the chain's last good word, and how many are used."""
        chain = self.check(typed).linked or [self.puzzle.start]
        tail, lexicon = self.check_tail(tail).linked, store.current()
        stretch = hints.gap_in(lexicon, self.puzzle, chain, tail, backward=backward).stretch
        word, goal = stretch[::-1] if backward else stretch
        asked = word, "" if goal == self.puzzle.end else goal
        with self._writing() as attempt:
            seen = attempt.hint_stage if (attempt.hinted_word, attempt.hinted_goal) == asked else 0
            stage = max(seen + 1, least_stage)
            hint = hints.give(lexicon, self.puzzle, chain, stage, tail, backward=backward)
            if hint.stage > seen:  # hearing the same hint again is free
                attempt.hints += 1
            attempt.hinted_word, attempt.hinted_goal, attempt.hint_stage = *asked, hint.stage
        return hint, attempt.hints

    def reveal(self) -> Words:
        with self._writing() as attempt:
            attempt.revealed, attempt.revealed_at = True, attempt.revealed_at or timezone.now()
        return self.puzzle.route

    def _standing(self, attempt: A | None) -> Standing:
        if attempt is None:
            return Standing([self.puzzle.start])
        standing = Standing(
            attempt.chain or [self.puzzle.start],
            tail=attempt.tail,
            hints=attempt.hints,
            revealed=attempt.revealed,
        )
        return self._with_solution(standing, attempt.solution, attempt.solution_hints)

    def _with_solution(self, standing: Standing, chain: Words, hints_used: int) -> Standing:
        if not chain:
            return standing
        extra = scoring.extra_steps(chain, self.puzzle.steps)
        return replace(standing, solution=chain, extra=extra, solution_hints=hints_used)

    def _save(self, halves: dict[str, list[str]]) -> None:
        # After the first move only the words change, which needs no lock and no read.
        # Not by a join, which the planner may begin from all of the game's rows.
        player = Player.objects.filter(uuid=self.visitor.uuid).values("pk")
        own = self._under_way().filter(player=Subquery(player))
        if self.visitor.has_cookie and own.update(**halves, updated=timezone.now()):
            self._written = None
            return
        has_a_link = any(len(half) > 1 for half in halves.values())
        if has_a_link or (self.player and self._attempt(self.player)):
            with self._writing() as attempt:
                self._advance(attempt, halves["chain"], halves.get("tail", attempt.tail))

    def _finish(self, chain: list[str]) -> Outcome:
        with self._writing() as attempt:
            if attempt.revealed:
                return Outcome.REVEALED
            self._advance(attempt, chain, [])
            return Outcome.BEST if self._record(attempt) else Outcome.STANDS

    @contextmanager
    def _writing(self) -> Iterator[A]:
        """A transaction that locks the player, yields their attempt, and saves it."""
        with self.visitor.locked() as player:
            self._hold_puzzle()
            self._player = player
            stored = None if player.is_new else self._attempt(player, lock=True)
            attempt = stored or self._new_attempt(player)
            yield attempt
            attempt.save()
        self._written = attempt

    def _attempt(self, player: Player, *, lock: bool = False) -> A | None:
        attempts = self._attempts().select_for_update() if lock else self._attempts()
        for attempt in attempts.filter(player=player):
            attempt.player = player  # the locked row, not a second copy
            return attempt
        return None

    def _under_way(self) -> QuerySet[A]:
        """The attempts in which a move changes nothing but the chain."""
        return self._attempts()

    def _advance(self, attempt: A, chain: list[str], tail: list[str]) -> None:
        attempt.chain, attempt.tail = chain, tail

    def _hold_puzzle(self) -> None:
        """Keeps the puzzle from changing until the transaction ends."""

    @abstractmethod
    def _attempts(self) -> QuerySet[A]:
        """Every player's attempt at this puzzle."""

    @abstractmethod
    def _new_attempt(self, player: Player) -> A: ...

    def _record(self, attempt: A) -> bool:
        """Takes the attempt's whole chain as a result, and says whether it is the best so far."""
        return attempt.offer(attempt.chain, attempt.hints)
