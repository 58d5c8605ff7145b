"""The opened games as players see them, at most a second old, so that reads need no query."""

import time
from datetime import date
from functools import lru_cache

from puzzles.models import Game
from puzzles.rules.series import Kind
from puzzles.timezones import site_clock


def game_on(day: date, kind: Kind = Kind.DAILY) -> Game | None:
    return _game(kind, "date", day, _second())


def opened_game(number: int, kind: Kind = Kind.DAILY) -> Game | None:
    game = _game(kind, "number", number, _second())
    return game if game and game.date <= site_clock().newest_day else None


def games_before(day: date, number: int, count: int, kind: Kind = Kind.DAILY) -> tuple[Game, ...]:
    """The latest games that come before both the day and the number, newest first."""
    return _page(kind, day, number, count, _second())


def scheduled_dates(kind: Kind = Kind.DAILY) -> tuple[date, ...]:
    return _dates(kind, site_clock().newest_day, _second())


def forget(**_signal: object) -> None:
    _game.cache_clear()
    _page.cache_clear()
    _dates.cache_clear()


def _second() -> int:
    return int(time.monotonic())


@lru_cache(maxsize=64)
def _game(kind: Kind, field: str, value: date | int, _fresh_for: int) -> Game | None:
    return Game.both.of_kind(kind).with_played().filter(**{field: value}).first()


@lru_cache(maxsize=8)
def _page(kind: Kind, day: date, number: int, count: int, _fresh_for: int) -> tuple[Game, ...]:
    return tuple(Game.both.of_kind(kind).filter(date__lt=day, number__lt=number).reverse()[:count])


@lru_cache(maxsize=len(Kind))
def _dates(kind: Kind, newest_day: date, _fresh_for: int) -> tuple[date, ...]:
    return tuple(
        Game.both.of_kind(kind).filter(date__lte=newest_day).values_list("date", flat=True)
    )
