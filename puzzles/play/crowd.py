"""How everyone did at one game."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, F, QuerySet
from django.db.models.functions import Greatest

from puzzles.models import Game, Progress, RouteTally, Solution
from puzzles.rules import scoring


@dataclass(frozen=True)
class Turnout:
    players: int
    solved: int
    dist: list[int]
    routes: list[tuple[str, int]]

    @property
    def solve_rate(self) -> float:
        return 100 * self.solved / max(self.players, 1)


def distribution(game: Game) -> list[int]:
    """How the players who solved it on its day did."""
    results = Solution.objects.counted().filter(game=game)
    return scoring.distribution(results.values_list("extra").annotate(count=Count("*")))


def turnout(game: Game) -> Turnout:
    dist = distribution(game)
    players = Progress.objects.filter(game=game, begun_on_its_day=True).count()
    routes = [(" → ".join(chain), count) for chain, count in commonest_routes(game, 5)]
    return Turnout(players, sum(dist), dist, routes)


def commonest_routes(game: Game, limit: int) -> list[tuple[list[str], int]]:
    tallies = RouteTally.objects.filter(game=game, players__gt=0).order_by("-players", "id")[:limit]
    return [(chain.split(), count) for chain, count in tallies.values_list("chain", "players")]


def players_on(game: Game, chain: Sequence[str]) -> int:
    return _tally(game.pk, chain).values_list("players", flat=True).first() or 0


def retally(instance: Solution, raw: bool, **_signal: object) -> None:
    """Before a result is saved. As a signal, it sees a merge's and a script's writes too."""
    if raw:
        return
    stored = Solution.objects.counted().filter(pk=instance.pk) if instance.pk else ()
    changes = [(earlier.game_id, earlier.chain, -1) for earlier in stored]
    changes += [(instance.game_id, instance.chain, 1)] * instance.counted
    # In one order, so that two players cannot wait for each other's rows.
    for game_id, chain, change in sorted(changes):
        (_add if change > 0 else _take)(game_id, chain)


def untally(instance: Solution, **_signal: object) -> None:
    if instance.counted:
        _take(instance.game_id, instance.chain)


def _tally(game_id: int, chain: Sequence[str]) -> QuerySet[RouteTally]:
    return RouteTally.objects.filter(game=game_id, chain=" ".join(chain))


def _add(game_id: int, chain: Sequence[str]) -> None:
    while not _tally(game_id, chain).update(players=F("players") + 1):
        first = RouteTally(game_id=game_id, chain=" ".join(chain))
        RouteTally.objects.bulk_create([first], ignore_conflicts=True)


def _take(game_id: int, chain: Sequence[str]) -> None:
    _tally(game_id, chain).update(players=Greatest(F("players") - 1, 0))
    _tally(game_id, chain).filter(players=0).delete()
