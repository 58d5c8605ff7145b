"""The one way to write games: under a lock, with their numbers kept in date order.

A game's number counts days, so an empty day skips a number and filling it moves no other.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from django.db import transaction
from django.db.models import F

from common import patience
from dictionary.compounds import editing, store
from puzzles.models import DayOff, Game
from puzzles.rules.days import DAY
from puzzles.rules.fairness import Puzzle
from puzzles.rules.series import Kind
from puzzles.schedule import lookup
from puzzles.timezones import site_clock

YEARS_IN_REACH = 50
OUT_OF_THE_WAY = 10**8  # above any real number
CONTENT = (
    *("start_word", "via", "end_word", "shortest_path", "pars", "route", "title", "author"),
    *("generated", "as_written", "flag", "allowed_unfair", "notice"),
)


class ScheduleError(Exception):
    """Its message tells an editor why the schedule cannot take a change."""


class Schedule:
    """One series."""

    def __init__(self, kind: Kind = Kind.DAILY) -> None:
        self.kind = kind
        self.clock = site_clock()
        self._rows = Game.both.of_kind(kind)
        self.games = {game.date: game for game in self._rows.with_played()}
        self._days_off = DayOff.objects.filter(kind=kind)
        self.days_off = set(self._days_off.values_list("date", flat=True))
        self._first = next(iter(self.games.values()), None)
        played = [day for day, game in self.games.items() if game.played]
        self._last_played = max(played, default=date.min)

    def puzzles(self) -> dict[date, Puzzle]:
        return {day: game.puzzle for day, game in self.games.items()}

    def beside(self) -> dict[date, Puzzle]:
        """The other series' puzzles."""
        return {game.date: game.puzzle for game in Game.both.of_kind(self.kind.other)}

    def obstacle(self, day: date) -> str | None:
        """Why no game can be put on this day, if anything prevents it."""
        if abs(day.year - self.clock.today.year) > YEARS_IN_REACH:
            return f"{day} is more than {YEARS_IN_REACH} years away."
        if day in self.games:
            played = self.games[day].played
            return f"The game on {day} has been played, so it cannot change." if played else None
        if day < min(self.clock.oldest_day, self._last_played):
            return f"{day} has passed, and a game there would break players’ streaks."
        if self._first and self._numbers_are_public and self._number(self._first, day) < 0:
            return f"{day} is before the first game ({self._first.date}), whose number is public."
        return None

    def numbers(self, days: Sequence[date], first_number: int = 1) -> dict[date, int]:
        """The numbers that games on these days would get. `first_number` starts a new site."""
        if not days:
            return {}
        anchor = self._first or Game(date=min(days), number=first_number)
        shift = self._shift(days)
        return {day: self._number(anchor, day) + shift for day in days}

    def save(self, games: Sequence[Game], first_number: int = 1) -> None:
        if not games:
            return
        days = [game.date for game in games]
        for day in days:
            if obstacle := self.obstacle(day):
                raise ScheduleError(obstacle)
        numbers = self.numbers(days, first_number)
        rows = [
            Game(
                kind=self.kind,
                date=game.date,
                number=numbers[game.date],
                **{name: getattr(game, name) for name in CONTENT},
            )
            for game in games
        ]

        _hold_opened()
        replaced = self._rows.opened().filter(date__range=(min(days), max(days))).with_played()
        if begun := {game.date for game in replaced if game.played}.intersection(days):
            raise ScheduleError(
                f"The game on {min(begun)} has just been played, so it cannot change."
            )
        self._make_room(days)
        self._days_off.filter(date__in=self.days_off.intersection(days)).delete()
        Game.both.bulk_create(
            rows,
            batch_size=500,
            update_conflicts=True,
            unique_fields=("date", "kind"),
            update_fields=CONTENT,
        )
        ids = dict(self._rows.values_list("date", "pk"))  # SQLite before 3.35 returns none
        for game in games:
            game.pk, game.number = ids[game.date], numbers[game.date]
        _forget()

    def adopt(self, games: Sequence[Game]) -> None:
        """Makes generated games an editor's, so that nothing replaces them."""
        for game in games:
            game.generated = False
        Game.both.bulk_update(games, ["generated"], batch_size=500)

    def keep_off(self, day: date, *, off: bool = True) -> None:
        if off:
            self._days_off.get_or_create(kind=self.kind, date=day)
        else:
            self._days_off.filter(date=day).delete()

    def move(self, origin: date, day: date) -> Game | None:
        """Moves a future game. If the day has one, they swap, and the other is returned."""
        if min(origin, day) <= self.clock.newest_day:
            first_free = self.clock.newest_day + DAY
            raise ScheduleError(
                f"Only days from {first_free} on can change: earlier ones have opened."
            )
        if origin == day or origin not in self.games:
            raise ScheduleError("Choose a day other than the game’s own.")
        if obstacle := self.obstacle(day):
            raise ScheduleError(obstacle)
        numbers = self.numbers([origin, day])
        self._make_room([day])
        game, other = self.games[origin], self.games.get(day)
        # The rows move, not their words, so that each keeps its history.
        self._rows.filter(pk=game.pk).update(date=date.max, number=OUT_OF_THE_WAY)
        for moved, target in ((other, origin), (game, day)):
            if moved:
                moved.date, moved.number, moved.generated = target, numbers[target], False
                moved.save(update_fields=("date", "number", "generated"))
        self.keep_off(day, off=False)
        return other

    def _make_room(self, days: Sequence[date]) -> None:
        if days and (shift := self._shift(days)):
            # In two moves, because uniqueness is checked row by row.
            self._rows.update(number=F("number") + OUT_OF_THE_WAY + shift)
            self._rows.update(number=F("number") - OUT_OF_THE_WAY)

    @property
    def _numbers_are_public(self) -> bool:
        return self._first is not None and self._first.date <= self.clock.newest_day

    def _shift(self, days: Sequence[date]) -> int:
        """How far every number must rise to make room before the first game."""
        if self._first is None or self._numbers_are_public:
            return 0
        return max(1 - self._number(self._first, min(days)), 0)

    @staticmethod
    def _number(anchor: Game, day: date) -> int:
        return anchor.number + (day - anchor.date) // DAY


@contextmanager
def planning(kind: Kind = Kind.DAILY) -> Iterator[Schedule]:
    """Keeps other editors out, but not players: `save` notices a game that was played meanwhile.

    It shares the dictionary's lock, because par depends on the dictionary.
    """
    with editing.locked():
        yield Schedule(kind)
        _forget()


@contextmanager
def locked(kind: Kind = Kind.DAILY) -> Iterator[Schedule]:
    """For brief work, during which no game becomes played."""
    with editing.locked():
        store.latest()  # now, rather than while players wait
        _hold_opened()
        yield Schedule(kind)
        _forget()


def _hold_opened() -> None:
    """A first move locks its game too."""
    patience.begin_writing()
    list(Game.both.opened().select_for_update(no_key=True).values_list("pk"))


def _forget() -> None:
    lookup.forget()
    transaction.on_commit(lookup.forget)
