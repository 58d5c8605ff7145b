"""Puzzles outside the schedule: random practice, and challenges between friends."""

from itertools import product
from random import SystemRandom

from django.db.models import QuerySet

from accounts.models import Player
from dictionary import spelling
from dictionary.compounds import store
from puzzles.models import Game, Practice
from puzzles.play.boards import Board
from puzzles.rules import fairness
from puzzles.rules.days import DAY, Clock, date_range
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
    """A plural is read as its singular only if it makes no puzzle, so a link never changes."""
    return _unless_live(_readings(start, end)[0], clock)


def typed_puzzle(start: str, end: str, clock: Clock) -> Puzzle:
    """As in play, a plural is read as its singular where that links better."""
    return _unless_live(min(_readings(start, end), key=lambda puzzle: puzzle.steps), clock)


def _readings(start: str, end: str) -> list[Puzzle]:
    """The puzzles that the two words could mean, the most literal first."""
    lexicon = store.current()
    starts, ends = (
        [word, *(form for form in spelling.singulars(word) if form in lexicon.words)]
        for word in map(spelling.normalize, (start, end))
    )
    puzzles, problem = [], None
    for pair in product(starts, ends):
        try:
            puzzles.append(fairness.assess(lexicon, *pair))
        except UnplayableError as error:
            problem = error
    if problem and not puzzles:
        raise problem
    return puzzles


def _unless_live(puzzle: Puzzle, clock: Clock) -> Puzzle:
    """Practice would show the answer to a game that can still count, in this zone or another."""
    # A future pair is allowed: refusing it would tell the player that it is coming.
    for day in filter(clock.is_live, date_range(clock.oldest_day - DAY, 4)):
        game = lookup.game_on(day)
        if game and (game.start_word, game.end_word) == (puzzle.start, puzzle.end):
            if day == clock.today:
                raise UnplayableError(
                    "Those two words are today’s puzzle. Play it on the home page."
                )
            where = "Play it in the archive." if day < clock.today else "It will be yours soon."
            raise UnplayableError(f"Those two words are daily puzzle No. {game.number}. {where}")
    return puzzle


class PracticeBoard(Board[Practice]):
    def _attempts(self) -> QuerySet[Practice]:
        return Practice.objects.filter(start_word=self.puzzle.start, end_word=self.puzzle.end)

    def _new_attempt(self, player: Player) -> Practice:
        return Practice(player=player, start_word=self.puzzle.start, end_word=self.puzzle.end)
