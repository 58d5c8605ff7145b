"""Who has played lately, for the editors."""

from dataclasses import dataclass
from datetime import date

from django.core.cache import cache
from django.db.models import Count

from puzzles.models import Game, Progress, Solution
from puzzles.play.review import CACHE_FROM_PLAYERS
from puzzles.rules.days import DAY
from puzzles.rules.series import Kind

DAYS = 30
CACHE_SECONDS = 600


@dataclass(frozen=True)
class Audience:
    kind: Kind
    players: int  # who began a game on its day
    returning: int  # of those, who began more than one
    begun: int
    solved: int

    @property
    def solve_rate(self) -> float:
        return 100 * self.solved / max(self.begun, 1)

    @property
    def return_rate(self) -> float:
        return 100 * self.returning / max(self.players, 1)


def lately(today: date, kind: Kind) -> Audience:
    key = f"audience:{kind}:{today}"
    counts = cache.get(key)
    if counts is None:
        games = Game.both.of_kind(kind).filter(date__range=(today - (DAYS - 1) * DAY, today))
        begun = Progress.objects.filter(game__in=games, begun_on_its_day=True)
        each = begun.values("player").annotate(games=Count("id"))
        solved = Solution.objects.counted().filter(game__in=games)
        counts = [rows.count() for rows in (each, each.filter(games__gt=1), begun, solved)]
        if counts[0] >= CACHE_FROM_PLAYERS:
            cache.set(key, counts, CACHE_SECONDS)
    return Audience(kind, *counts)
