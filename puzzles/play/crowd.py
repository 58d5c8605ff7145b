"""How everyone did at one game."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count

from puzzles.models import Game, Progress, Solution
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
    chains = Solution.objects.counted().filter(game=game).values_list("chain", flat=True)
    routes = Counter(" → ".join(chain) for chain in chains.iterator())
    players = Progress.objects.filter(game=game, begun_on_its_day=True).count()
    return Turnout(players, sum(dist), dist, routes.most_common(5))
