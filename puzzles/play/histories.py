"""The daily game's part in merging two players, and in a player's download."""

from collections.abc import Iterator
from typing import Any, TypeVar

from django.db.models import F, OuterRef, QuerySet, Subquery

from accounts.models import Player
from puzzles.models import Attempt, Practice, Progress, Solution
from puzzles.play import stats
from puzzles.timezones import clock_in, site_clock

Row = TypeVar("Row", Progress, Practice, Solution)


def merge(source: Player, target: Player, **_signal: object) -> None:
    """A game that both played counts once, with the better result."""
    _discount_what_was_shown(viewer=source, solver=target)
    _discount_what_was_shown(viewer=target, solver=source)
    for kept, other in _clashes(Progress.objects.all(), source, target, "game_id"):
        kept.begun_on_its_day |= other.begun_on_its_day
        _merge_attempts(kept, other)
    for practice, twin in _clashes(
        Practice.objects.all(), source, target, "start_word", "end_word"
    ):
        _merge_attempts(practice, twin)
    for solution, rival in _clashes(Solution.objects.all(), source, target, "game_id"):
        _merge_solutions(solution, rival)
    target.reports.add(*source.reports.all())
    source.reports.clear()

    target.played = Progress.objects.filter(player=target, begun_on_its_day=True).count()
    stats.refresh(target)
    target.save()


def _discount_what_was_shown(viewer: Player, solver: Player) -> None:
    """The two are one person, so what one browser solved after the other saw it does not count."""
    in_the_game = Progress.objects.filter(game=OuterRef("game"))
    in_practice = Practice.objects.filter(
        start_word=OuterRef("game__start_word"), end_word=OuterRef("game__end_word")
    )
    for attempts, excused in ((in_the_game, False), (in_practice, True)):
        shown = Subquery(attempts.filter(player=viewer).values("revealed_at"))
        results = Solution.objects.counted().filter(player=solver).annotate(shown=shown)
        for pk, moment in results.filter(shown__lt=F("timestamp")).values_list("pk", "shown"):
            solution = Solution.objects.get(pk=pk)
            if not solution.fall_back(moment):
                solution.counted, solution.excused = False, excused
            solution.save()


def _merge_solutions(kept: Solution, other: Solution) -> None:
    best, beaten = (other, kept) if other.beats(kept) else (kept, other)
    made = [*best.superseded, *beaten.superseded, *([beaten.made] if beaten.counted else [])]
    best.superseded = sorted(made, key=lambda result: -len(result["chain"]))
    best.pk, best.player_id = kept.pk, kept.player_id
    best.save()
    if len(beaten.chain) < len(best.chain):
        progress = Progress.objects.get(player=kept.player_id, game=kept.game_id)
        progress.offer(beaten.chain, beaten.hints)
        progress.save()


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
    further = max(kept, other, key=lambda attempt: len(attempt.chain) + len(attempt.tail[1:]))
    kept.chain, kept.tail = further.chain, further.tail
    kept.offer(other.solution, other.solution_hints)
    kept.hints = max(kept.hints, other.hints)
    kept.revealed |= other.revealed
    kept.revealed_at = min(filter(None, (kept.revealed_at, other.revealed_at)), default=None)
    kept.save()


def export(player: Player, zone: str = "", **_signal: object) -> dict[str, Any]:
    attempt = ("chain", "tail", "solution", "hints", "revealed", "updated")
    result = ("chain", "extra", "hints", "counted", "timestamp")
    solutions = Solution.objects.filter(player=player).order_by("game__date")
    progress = Progress.objects.filter(player=player).order_by("game__date")
    practice = Practice.objects.filter(player=player).order_by("updated")
    game = {"number": F("game__number"), "date": F("game__date")}
    return {
        "stats": vars(stats.read(player, clock_in(zone) or site_clock())),
        "solutions": list(solutions.values(*result, **game)),
        "progress": list(progress.values(*attempt, **game)),
        "practice": list(practice.values("start_word", "end_word", *attempt)),
        "reports": list(player.reports.values("first", "second", "status")),
    }
