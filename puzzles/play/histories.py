"""The daily game's part in merging two players, and in a player's download."""

from collections.abc import Iterator
from typing import Any, TypeVar

from django.db.models import F, QuerySet

from accounts.models import Player
from puzzles.models import Attempt, Practice, Progress, Solution
from puzzles.play import stats
from puzzles.timezones import site_clock

Row = TypeVar("Row", Progress, Practice, Solution)


def merge(source: Player, target: Player, **_signal: object) -> None:
    """A game that both played counts once, with the better result."""
    for kept, other in _clashes(Progress.objects.all(), source, target, "game_id"):
        kept.begun_on_its_day |= other.begun_on_its_day
        _merge_attempts(kept, other)
    for practice, twin in _clashes(
        Practice.objects.all(), source, target, "start_word", "end_word"
    ):
        practice.offer(twin.solution)
        _merge_attempts(practice, twin)
    for solution, rival in _clashes(Solution.objects.all(), source, target, "game_id"):
        if rival.beats(solution):
            rival.pk, rival.player = solution.pk, target
            rival.save()
    target.reports.add(*source.reports.all())
    source.reports.clear()

    target.played = Progress.objects.filter(player=target, begun_on_its_day=True).count()
    stats.recount(target, Solution.objects.results_of(target))
    target.save()


def _clashes(
    rows: QuerySet[Row], source: Player, target: Player, *key: str
) -> Iterator[tuple[Row, Row]]:
    """Hands the source's rows to the target. One with a twin there is deleted and yielded."""
    rows = rows.select_for_update()  # a move does not wait for its player's lock
    kept = {tuple(getattr(row, name) for name in key): row for row in rows.filter(player=target)}
    for row in rows.filter(player=source):
        if twin := kept.get(tuple(getattr(row, name) for name in key)):
            row.delete()
            yield twin, row
    rows.filter(player=source).update(player=target)


def _merge_attempts(kept: Attempt, other: Attempt) -> None:
    kept.chain = max(kept.chain, other.chain, key=len)
    kept.hints = max(kept.hints, other.hints)
    kept.revealed |= other.revealed
    kept.save()


def export(player: Player, **_signal: object) -> dict[str, Any]:
    attempt = ("chain", "hints", "revealed", "updated")
    solutions = Solution.objects.filter(player=player).order_by("game__date")
    progress = Progress.objects.filter(player=player).order_by("game__date")
    practice = Practice.objects.filter(player=player).order_by("updated")
    game = {"number": F("game__number"), "date": F("game__date")}
    return {
        "stats": vars(stats.read(player, site_clock())),
        "solutions": list(solutions.values("chain", "extra", "counted", "timestamp", **game)),
        "progress": list(progress.values(*attempt, **game)),
        "practice": list(practice.values("start_word", "end_word", "solution", *attempt)),
        "reports": list(player.reports.values("first", "second", "status")),
    }
