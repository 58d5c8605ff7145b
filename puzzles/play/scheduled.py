"""A scheduled game: it counts in the stats on its day, and is an archive game on any other."""

from collections.abc import Sequence

from django.db.models import QuerySet

from accounts.identity import Visitor
from accounts.models import Player
from puzzles.models import Game, Progress, Solution
from puzzles.play import stats
from puzzles.play.boards import Board
from puzzles.rules import scoring
from puzzles.rules.days import Clock
from puzzles.schedule import lookup


class GameChangedError(Exception):
    """An editor replaced the game just as its first player moved."""


class GameBoard(Board[Progress]):
    def __init__(self, visitor: Visitor, game: Game, clock: Clock) -> None:
        super().__init__(visitor, game.puzzle)
        self.game = game
        self.clock = clock

    def _hold_puzzle(self) -> None:
        if self.game.played:
            return  # editors can no longer change it
        stored = Game.objects.select_for_update(no_key=True).filter(pk=self.game.pk).first()
        if stored is None or (stored.date, stored.puzzle) != (self.game.date, self.puzzle):
            lookup.forget()
            raise GameChangedError

    def _attempts(self) -> QuerySet[Progress]:
        return Progress.objects.filter(game=self.game.pk)

    def _under_way(self) -> QuerySet[Progress]:
        is_today = self.game.date == self.clock.today
        return self._attempts().filter(begun_on_its_day=True) if is_today else self._attempts()

    def _new_attempt(self, player: Player) -> Progress:
        return Progress(player=player, game_id=self.game.pk)

    def _solution(self, progress: Progress) -> Solution | None:
        if progress.pk is None:
            return None  # a solution is never stored without its progress
        solutions = Solution.objects.filter(player=progress.player_id, game=self.game.pk)
        return next(iter(solutions), None)

    def _best(self, attempt: Progress) -> tuple[Sequence[str] | None, bool]:
        solution = self._solution(attempt)
        return (solution.chain, solution.counted) if solution else (None, False)

    def _advance(self, attempt: Progress, chain: list[str]) -> None:
        super()._advance(attempt, chain)
        if len(chain) > 1 and self.game.date == self.clock.today and not attempt.begun_on_its_day:
            attempt.begun_on_its_day = True
            attempt.player.played += 1
            attempt.player.save(update_fields=["played"])

    def _record(self, attempt: Progress) -> None:
        day, player = self.game.date, attempt.player
        counts = attempt.begun_on_its_day and (day == self.clock.today or self.clock.in_grace(day))
        earlier = self._solution(attempt)
        solution = Solution(
            pk=earlier.pk if earlier else None,
            player=player,
            game_id=self.game.pk,
            timestamp=self.clock.now,
            chain=attempt.chain,
            extra=scoring.extra_steps(attempt.chain, self.puzzle.steps),
            counted=counts,
        )
        if earlier and not solution.beats(earlier):
            return
        solution.save()
        if counts:
            stats.recount(player, Solution.objects.results_of(player))
            player.save()
