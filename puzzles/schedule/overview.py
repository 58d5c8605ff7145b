"""The schedule as editors see it."""

import calendar
import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from puzzles.models import Game
from puzzles.rules.days import DAY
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


class Month(NamedTuple):
    first: datetime.date
    weeks: list[list[Day | None]]


def outlook(kind: Kind = Kind.DAILY) -> Outlook:
    today = site_clock().today
    coming = Game.both.of_kind(kind).filter(date__gte=today)
    flags = dict(coming.values_list("date", "flag"))
    days_left = next(offset for offset in count() if today + offset * DAY not in flags)
    flagged, noticed = sum(map(bool, flags.values())), list(coming.exclude(notice=""))
    return Outlook(days_left, today + days_left * DAY, flagged, kind, noticed)


def twelve_months(first: datetime.date, kind: Kind = Kind.DAILY) -> list[Month]:
    today = site_clock().today
    year = Game.both.of_kind(kind).filter(date__range=(first, first + 366 * DAY))
    games = {game.date: game for game in year}
    months = []
    for _ in range(12):
        weeks = [
            [Day(d, games.get(d), d < today) if d.month == first.month else None for d in week]
            for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
        ]
        months.append(Month(first, weeks))
        first = (first + 31 * DAY).replace(day=1)
    return months
