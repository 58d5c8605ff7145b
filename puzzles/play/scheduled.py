"""A scheduled game: it counts in the stats on its day, and is an archive game on any other."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.db.models import QuerySet

from accounts.identity import Visitor
from accounts.models import Player
from puzzles.models import Game, Practice, Progress, Solution
from puzzles.play import stats
from puzzles.play.boards import Board
from puzzles.play.standing import Outcome, Standing, Uncounted
from puzzles.rules import scoring
from puzzles.rules.days import GRACE, Clock
from puzzles.rules.series import Kind
from puzzles.schedule import lookup


class GameChangedError(Exception):
    """An editor replaced the game just as its first player moved."""


class TooEarlyError(Exception):
    """The game has opened elsewhere on earth, but not yet for this player."""


class GameBoard(Board[Progress]):
    """Before its day it judges moves, but stores and shows nothing that could spoil that day."""

    def __init__(self, visitor: Visitor, game: Game, clock: Clock) -> None:
        super().__init__(visitor, game.puzzle)
        self.game, self.kind = game, game.series
        self.clock = clock
        self._is_early, self._is_today = game.date > clock.today, game.date == clock.today
        self._recorded: Solution | None = None

    def _save(self, halves: dict[str, list[str]]) -> None:
        if not self._is_early:
            super()._save(halves)

    def _finish(self, chain: list[str]) -> Outcome:
        return Outcome.EARLY if self._is_early else super()._finish(chain)

    @contextmanager
    def _writing(self) -> Iterator[Progress]:
        if self._is_early:
            raise TooEarlyError
        with super()._writing() as attempt:
            before = stats.counters(attempt.player)
            yield attempt
            after = stats.counters(attempt.player)
            attempt.player.save(
                update_fields=[name for name in after if after[name] != before[name]]
            )

    def _hold_puzzle(self) -> None:
        if self.game.was_played:
            return  # editors can no longer change it
        stored = Game.both.select_for_update(no_key=True).filter(pk=self.game.pk).first()
        if stored is None or (stored.date, stored.puzzle) != (self.game.date, self.puzzle):
            lookup.forget()
            raise GameChangedError
        if not stored.was_played:
            Game.both.filter(pk=stored.pk).update(was_played=True)

    def _attempts(self) -> QuerySet[Progress]:
        return Progress.objects.filter(game=self.game.pk)

    def _under_way(self) -> QuerySet[Progress]:
        attempts = self._attempts()
        return attempts.filter(begun_on_its_day=True) if self._is_today else attempts

    def _new_attempt(self, player: Player) -> Progress:
        return Progress(player=player, game_id=self.game.pk)

    def _solution(self, progress: Progress) -> Solution | None:
        if progress.pk is None:
            return None  # a solution is never stored without its progress
        solutions = Solution.objects.filter(player=progress.player_id, game=self.game.pk)
        return next(iter(solutions), None)

    def _standing(self, attempt: Progress | None) -> Standing:
        solution = (self._recorded or self._solution(attempt)) if attempt else None
        uncounted = self._uncounted(attempt, solution)
        standing = replace(super()._standing(attempt), uncounted=uncounted)
        if uncounted in {None, Uncounted.SEEN}:
            end = self.clock.end_of(self.game.date)
            begun = attempt and attempt.begun_on_its_day
            standing = replace(standing, deadline=end + GRACE if begun else end)
        # A result from outside the game's day must not stand in the way of one that counts.
        if solution is None or (uncounted is None and not solution.counted):
            return standing
        if solution.counted:
            standing = replace(standing, counted_extra=solution.extra)
        if standing.solution and len(standing.solution) < len(solution.chain):
            return standing
        standing = replace(standing, counted=solution.counted)
        return self._with_solution(standing, solution.chain, solution.hints)

    def _uncounted(self, attempt: Progress | None, solution: Solution | None) -> Uncounted | None:
        """Why finishing now would not count, if it would not."""
        if self._is_early:
            return Uncounted.EARLY
        begun = attempt and attempt.begun_on_its_day
        if not (self._is_today or (begun and self.clock.in_grace(self.game.date))):
            return Uncounted.LATE
        if attempt and attempt.revealed:
            return Uncounted.REVEALED
        if (solution and solution.counted) or self.player is None or self.player.is_new:
            return None
        shown = Practice.objects.filter(player=self.player).legs_shown()
        return None if shown.keys().isdisjoint(self.puzzle.ends) else Uncounted.SEEN

    def _advance(self, attempt: Progress, chain: list[str], tail: list[str]) -> None:
        super()._advance(attempt, chain, tail)
        if max(len(chain), len(tail)) > 1 and self._is_today and not attempt.begun_on_its_day:
            attempt.begun_on_its_day = True
            attempt.player.played += self.kind is Kind.DAILY

    def _record(self, attempt: Progress) -> bool:
        earlier = self._solution(attempt)
        uncounted = self._uncounted(attempt, earlier)
        solution = Solution(
            player=attempt.player,
            game_id=self.game.pk,
            timestamp=self.clock.now,
            chain=attempt.chain,
            extra=scoring.extra_steps(attempt.chain, self.puzzle.steps),
            hints=attempt.hints,
            counted=uncounted is None,
            excused=uncounted is Uncounted.SEEN,
        )
        if earlier and not solution.beats(earlier):
            # The day's own result is frozen, but a shorter chain is still kept beside it.
            return len(solution.chain) < len(earlier.chain) and super()._record(attempt)
        if earlier:
            solution.supersede(earlier)
        solution.save()
        self._recorded = solution
        if self.kind is Kind.JOURNEY:
            return True  # its stats are counted when they are read
        if solution.counted and attempt.player.is_new:
            stats.recount(attempt.player, {self.game.date: solution.extra})
        elif solution.counted or solution.excused:
            stats.refresh(attempt.player)
        return True
