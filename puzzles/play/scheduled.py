"""A scheduled game: it counts in the stats on its day, and is an archive game on any other."""

from collections.abc import Sequence

from accounts import quick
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

    def _puzzle_is_final(self) -> bool:
        return self.game.played

    def _hold_puzzle(self) -> None:
        stored = Game.objects.select_for_update(no_key=True).filter(pk=self.game.pk).first()
        if stored is None or (stored.date, stored.puzzle) != (self.game.date, self.puzzle):
            lookup.forget()
            raise GameChangedError

    def _attempt(self, player: Player) -> Progress | None:
        progress = quick.find(Progress, player_id=player.pk, game_id=self.game.pk)
        if progress:
            progress.player = player  # the locked row, not a second copy
        return progress

    def _new_attempt(self, player: Player) -> Progress:
        return Progress(player=player, game_id=self.game.pk)

    def _solution(self, progress: Progress) -> Solution | None:
        return quick.find(Solution, player_id=progress.player_id, game_id=self.game.pk)

    def _best(self, attempt: Progress) -> tuple[Sequence[str] | None, bool]:
        solution = self._solution(attempt)
        return (solution.chain, solution.counted) if solution else (None, False)

    def _advance(self, attempt: Progress, chain: Sequence[str]) -> None:
        super()._advance(attempt, chain)
        if len(chain) > 1 and self.game.date == self.clock.today and not attempt.begun_on_its_day:
            attempt.begun_on_its_day = True
            attempt.player.played += 1
            self._changed.append(attempt.player)

    def _record(self, attempt: Progress) -> None:
        day, player = self.game.date, attempt.player
        counts = attempt.begun_on_its_day and (day == self.clock.today or self.clock.in_grace(day))
        # A solution is never stored without its progress.
        earlier = self._solution(attempt) if attempt.pk else None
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
        if counts:
            results = Solution.objects.results_of(player) if player.pk else {}
            stats.recount(player, results | {day: solution.extra})
            self._changed.append(player)
        self._changed.append(solution)
