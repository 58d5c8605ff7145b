"""A player's results by day."""

from datetime import date
from typing import Any

from accounts.models import Player
from puzzles.models import Game, Progress, Solution
from puzzles.rules.series import Kind
from puzzles.schedule import lookup


def results(player: Player | None, kind: Kind) -> list[dict[str, Any]]:
    """One for each game that they solved or gave up, the oldest first."""
    own, game = {"player": player, "game__kind": kind}, ("game__date", "game__number")
    given_up = Progress.objects.filter(**own, revealed=True).values_list(*game)
    solved = Solution.objects.filter(**own).values_list(
        *game, "extra", "hints", "counted", "excused"
    )
    rows = {day: (day, number, None, None, False, False) for day, number in given_up}
    rows |= {row[0]: row for row in solved}
    names = ("date", "number", "extra", "hints", "counted", "excused")
    return [dict(zip(names, rows[day], strict=True)) for day in sorted(rows)]


def pars_without_hints(player: Player | None, kind: Kind) -> int:
    return (
        Solution.objects.counted().filter(player=player, game__kind=kind, extra=0, hints=0).count()
    )


def games_in(month: date, today: date, kind: Kind) -> list[dict[str, Any]]:
    games = Game.both.of_kind(kind).filter(date__year=month.year, date__month=month.month)
    return [dict(game) for game in games.filter(date__lte=today).values("date", "number")]


def still_to_play(player: Player | None, today: date, besides: Game | None) -> Kind | None:
    """A series whose game of today the player has not finished."""
    for kind in Kind:
        game = lookup.game_on(today, kind)
        if game is None or game == besides:
            continue
        own = {"player": player, "game": game}
        attempt = Progress.objects.filter(**own).values_list("revealed", flat=True)
        if not (attempt and (attempt[0] or Solution.objects.filter(**own).exists())):
            return kind
    return None
