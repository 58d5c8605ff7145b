"""Puzzles outside the schedule: random practice, and challenges between friends."""

from collections.abc import Sequence
from random import SystemRandom

from django.db.models import QuerySet

from accounts.models import Player
from dictionary import spelling
from dictionary.compounds import store
from puzzles.models import Game, Practice
from puzzles.play.boards import Board
from puzzles.rules import fairness
from puzzles.rules.days import Clock
from puzzles.rules.fairness import Puzzle, UnplayableError
from puzzles.rules.generator import PuzzleSource
from puzzles.schedule import lookup

PARS = (2, 3, 4)


def random_puzzle(steps: int, clock: Clock) -> Puzzle:
    coming = Game.objects.filter(date__gte=clock.oldest_day).order_by()
    taken = set(coming.values_list("start_word", "end_word"))
    lexicon = store.current()
    for pair in PuzzleSource(lexicon, SystemRandom()).pairs(steps):
        if pair not in taken:
            return fairness.assess(lexicon, *pair)
    raise UnplayableError(f"There is no practice puzzle of par {steps}. Try another par.")


def chosen_puzzle(start: str, end: str, clock: Clock) -> Puzzle:
    pair = spelling.normalize(start), spelling.normalize(end)
    # A future pair is allowed: refusing it would tell the player that it is coming.
    today = lookup.game_on(clock.today)
    if today and pair == (today.start_word, today.end_word):
        raise UnplayableError("Those two words are today’s puzzle. Play it on the home page.")
    return fairness.assess(store.current(), *pair)


class PracticeBoard(Board[Practice]):
    def _attempts(self) -> QuerySet[Practice]:
        return Practice.objects.filter(start_word=self.puzzle.start, end_word=self.puzzle.end)

    def _new_attempt(self, player: Player) -> Practice:
        return Practice(player=player, start_word=self.puzzle.start, end_word=self.puzzle.end)

    def _best(self, attempt: Practice) -> tuple[Sequence[str] | None, bool]:
        return attempt.solution or None, False

    def _record(self, attempt: Practice) -> None:
        attempt.offer(attempt.chain)
