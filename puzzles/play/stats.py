"""A player's counters. They are always recounted from the stored results, so they cannot drift."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date

from django.db.models import Q

from accounts.models import DISTRIBUTION, Player
from puzzles.models import Progress, Solution
from puzzles.rules import scoring
from puzzles.rules.days import DAY, Clock
from puzzles.rules.series import Kind
from puzzles.schedule import lookup


@dataclass(frozen=True)
class Stats:
    played: int
    solved: int
    won: int
    current_streak: int
    max_streak: int
    dist: list[int]


def counters(player: Player) -> dict[str, object]:
    names = ("played", *DISTRIBUTION, "current_streak", "max_streak", "streak_date")
    return {name: getattr(player, name) for name in names}


def refresh(player: Player) -> None:
    """Sets the counters from the stored results. The caller saves the player."""
    recount(player, *_results(player, Kind.DAILY))


def recount(
    player: Player,
    results: Mapping[date, int],
    excused: Collection[date] = (),
    kind: Kind = Kind.DAILY,
) -> None:
    """Sets the counters from every counted result: its game's date and its extra steps."""
    player.distribution = scoring.distribution((extra, 1) for extra in results.values())
    streak = scoring.streak(results, lookup.scheduled_dates(kind), excused)
    player.current_streak, player.max_streak, player.streak_date = streak


def played(player: Player, kind: Kind) -> int:
    return Progress.objects.filter(player=player, game__kind=kind, begun_on_its_day=True).count()


def read(player: Player | None, clock: Clock, kind: Kind = Kind.DAILY) -> Stats:
    if player is None:
        return Stats(0, 0, 0, 0, 0, scoring.distribution([]))
    if kind is Kind.JOURNEY:  # the player's row holds only the daily game's counters
        player = Player(pk=player.pk, played=played(player, kind))
        recount(player, *_results(player, kind), kind)
    dist = player.distribution
    streak = player.current_streak if _streak_is_alive(player, clock, kind) else 0
    return Stats(player.played, sum(dist), player.won, streak, player.max_streak, dist)


def _results(player: Player, kind: Kind) -> tuple[dict[date, int], set[date]]:
    """The counted ones, and the days that are excused."""
    own = Solution.objects.filter(Q(counted=True) | Q(excused=True), player=player, game__kind=kind)
    rows = own.values_list("game__date", "extra", "counted")
    results = {day: extra for day, extra, counted in rows if counted}
    return results, {day for day, _, counted in rows if not counted}


def _streak_is_alive(player: Player, clock: Clock, kind: Kind) -> bool:
    if player.streak_date is None:
        return False
    scheduled = lookup.scheduled_dates(kind)
    if not scoring.missed_a_game(player.streak_date, clock.today, scheduled):
        return True
    # Last night's game is not missed while it can still be finished.
    yesterday = clock.today - DAY
    game = {"game__date": yesterday, "game__kind": kind}
    return (
        clock.in_grace(yesterday)
        and not scoring.missed_a_game(player.streak_date, yesterday, scheduled)
        and Progress.objects.filter(
            player=player, begun_on_its_day=True, revealed=False, **game
        ).exists()
    )
