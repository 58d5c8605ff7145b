"""Puzzles outside the schedule: random practice, and challenges between friends."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import SystemRandom

from django.db.models import QuerySet

from accounts.identity import Visitor
from accounts.models import Player
from dictionary import spelling
from dictionary.compounds import checking, store
from puzzles.models import Game, Practice
from puzzles.play.boards import Board
from puzzles.rules import fairness, journeys, stops
from puzzles.rules.days import DAY, Clock, date_range
from puzzles.rules.fairness import Puzzle, UnplayableError
from puzzles.rules.generator import PuzzleSource
from puzzles.rules.series import Kind
from puzzles.schedule import lookup

PARS = (2, 3, 4)
JOURNEY_PARS = tuple(journeys.LEGS)


class LiveError(UnplayableError):
    """The words would give away a game that can still count."""

    def __init__(self, message: str, puzzle: Puzzle) -> None:
        super().__init__(message)
        self.puzzle = puzzle


def random_puzzle(steps: int, clock: Clock, kind: Kind = Kind.DAILY) -> Puzzle:
    coming = Game.both.filter(date__gte=clock.oldest_day - DAY).order_by()
    rows = coming.values_list("start_word", "via", "end_word")
    taken = {leg for start, via, end in rows for leg in pairwise((start, *via, end))}
    lexicon = store.current()
    source = PuzzleSource(lexicon, SystemRandom())
    if kind is Kind.JOURNEY:
        found = journeys.journeys(
            source, journeys.LEGS[steps], lambda r: (r[0], r[-1]) not in taken
        )
        candidates = (journey.waypoints for journey in found)
    else:
        candidates = (pair for pair in source.pairs(steps) if pair not in taken)
    for start, *via, end in candidates:
        return fairness.assess(lexicon, start, end, via=via)
    raise UnplayableError(f"There is no practice puzzle of par {steps}. Try another par.")


def chosen_puzzle(start: str, end: str, clock: Clock, via: Sequence[str] = ()) -> Puzzle:
    """A plural is read as its singular only if it makes no puzzle, so a link never changes."""
    if not via:
        return _unless_live(_readings(start, end)[0], clock)
    start, *via, end = map(spelling.normalize, (start, *via, end))
    return _unless_live(fairness.assess(store.current(), start, end, via=via), clock)


def own_puzzle(typed: Sequence[str], clock: Clock) -> Puzzle:
    """A Journey as long as the player's chain. Its link holds the stops, and not the chain."""
    verdict = checking.check(typed)
    if verdict.refusal:
        raise UnplayableError(verdict.refusal.message)
    journey = stops.journey(store.current(), verdict.words)
    return chosen_puzzle(journey.start, journey.end, clock, journey.via)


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
    days = filter(clock.is_live, date_range(clock.oldest_day - DAY, 4))
    for day, kind in product(days, Kind):
        game = lookup.game_on(day, kind)
        if game and (shared := [leg for leg in game.puzzle.ends if leg in puzzle.ends]):
            subject = "“{}” to “{}” is".format(*shared[0]) if puzzle.via else "Those two words are"
            raise LiveError(f"{subject} {_name_live(game, clock)}", puzzle)
    return puzzle


def _name_live(game: Game, clock: Clock) -> str:
    is_daily = game.series is Kind.DAILY
    if game.date == clock.today:
        if is_daily:
            return "today’s puzzle. Play it on the home page."
        return "a leg of today’s Journey. Play it there."
    where = "Play it in the archive." if game.date < clock.today else "It will be yours soon."
    return f"{'daily puzzle' if is_daily else 'a leg of Journey'} No. {game.number}. {where}"


class PracticeBoard(Board[Practice]):
    def __init__(self, visitor: Visitor, puzzle: Puzzle) -> None:
        super().__init__(visitor, puzzle)
        self.kind = Kind.JOURNEY if puzzle.via else Kind.DAILY
        via = " ".join(puzzle.via)
        self._words = {"start_word": puzzle.start, "via": via, "end_word": puzzle.end}

    def _attempts(self) -> QuerySet[Practice]:
        return Practice.objects.filter(**self._words)

    def _new_attempt(self, player: Player) -> Practice:
        return Practice(player=player, **self._words)
