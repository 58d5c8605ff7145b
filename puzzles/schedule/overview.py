"""The schedule as editors see it."""

import calendar
import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from puzzles.models import DayOff, Game
from puzzles.rules.days import DAY, date_range
from puzzles.rules.series import Kind
from puzzles.timezones import site_clock

LOW_SUPPLY_DAYS = 30


@dataclass(frozen=True)
class Outlook:
    days_left: int  # until the first day without a game
    first_gap: datetime.date
    flagged: int
    kind: Kind = Kind.DAILY
    noticed: Sequence[Game] = ()  # hand-made games that the dictionary has changed

    @property
    def is_low(self) -> bool:
        return self.days_left < LOW_SUPPLY_DAYS


class Day(NamedTuple):
    date: datetime.date
    game: Game | None
    is_past: bool
    is_off: bool = False


class Month(NamedTuple):
    first: datetime.date
    weeks: list[list[Day | None]]


def outlook(kind: Kind = Kind.DAILY) -> Outlook:
    today = site_clock().today
    coming = Game.both.of_kind(kind).filter(date__gte=today)
    flags = dict(coming.values_list("date", "flag"))
    covered = flags.keys() | _days_off(kind)
    days_left = next(offset for offset in count() if today + offset * DAY not in covered)
    flagged, noticed = sum(map(bool, flags.values())), list(coming.exclude(notice=""))
    return Outlook(days_left, today + days_left * DAY, flagged, kind, noticed)


def twelve_months(first: datetime.date, kind: Kind = Kind.DAILY) -> list[Month]:
    today = site_clock().today
    year = Game.both.of_kind(kind).filter(date__range=(first, first + 366 * DAY))
    games = {game.date: game for game in year}
    days_off, months = _days_off(kind), []
    for _ in range(12):
        weeks = [
            [
                Day(d, games.get(d), d < today, d in days_off) if d.month == first.month else None
                for d in week
            ]
            for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
        ]
        months.append(Month(first, weeks))
        first = (first + 31 * DAY).replace(day=1)
    return months


def month_of_both(first: datetime.date) -> list[dict[Kind, Day]]:
    """Each day of the month, in each series."""
    today = site_clock().today
    dates = date_range(first, calendar.monthrange(first.year, first.month)[1])
    games = {(g.series, g.date): g for g in Game.both.filter(date__range=(first, dates[-1]))}
    off = {kind: _days_off(kind) for kind in Kind}
    return [{k: Day(d, games.get((k, d)), d < today, d in off[k]) for k in Kind} for d in dates]


def _days_off(kind: Kind) -> set[datetime.date]:
    return set(DayOff.objects.filter(kind=kind).values_list("date", flat=True))
