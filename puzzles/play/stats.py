"""A player's counters. They are always recounted from the stored results, so they cannot drift."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from accounts.models import Player
from puzzles.models import Progress
from puzzles.rules import scoring
from puzzles.rules.days import DAY, Clock
from puzzles.schedule import lookup


@dataclass(frozen=True)
class Stats:
    played: int
    solved: int
    won: int
    current_streak: int
    max_streak: int
    dist: list[int]


def recount(player: Player, results: Mapping[date, int]) -> None:
    """Sets the counters from every counted result: its game's date and its extra steps."""
    player.distribution = scoring.distribution((extra, 1) for extra in results.values())
    streak = scoring.streak(results, lookup.scheduled_dates())
    player.current_streak, player.max_streak, player.streak_date = streak


def read(player: Player | None, clock: Clock) -> Stats:
    if player is None:
        return Stats(0, 0, 0, 0, 0, scoring.distribution([]))
    dist = player.distribution
    streak = player.current_streak if _streak_is_alive(player, clock) else 0
    return Stats(player.played, sum(dist), player.won, streak, player.max_streak, dist)


def _streak_is_alive(player: Player, clock: Clock) -> bool:
    if player.streak_date is None:
        return False
    scheduled = lookup.scheduled_dates()
    if not scoring.missed_a_game(player.streak_date, clock.today, scheduled):
        return True
    # Last night's game is not missed while it can still be finished.
    yesterday = clock.today - DAY
    return (
        clock.in_grace(yesterday)
        and not scoring.missed_a_game(player.streak_date, yesterday, scheduled)
        and Progress.objects.filter(
            player=player, game__date=yesterday, begun_on_its_day=True, revealed=False
        ).exists()
    )
