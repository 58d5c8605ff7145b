"""The daily game's part in merging two players, and in a player's download."""

from collections.abc import Iterator
from typing import Any, TypeVar

from django.db.models import F, Q, QuerySet

from accounts.models import Player
from puzzles.models import Attempt, Practice, Progress, Solution
from puzzles.play import stats
from puzzles.rules.days import Clock
from puzzles.rules.series import Kind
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
        Practice.objects.all(), source, target, "start_word", "via", "end_word"
    ):
        _merge_attempts(practice, twin)
    for solution, rival in _clashes(Solution.objects.all(), source, target, "game_id"):
        _merge_solutions(solution, rival)
    target.reports.add(*source.reports.all())
    source.reports.clear()

    target.played = stats.played(target, Kind.DAILY)
    stats.refresh(target)
    target.save()


def _discount_what_was_shown(viewer: Player, solver: Player) -> None:
    """The two are one person, so what one browser solved after the other saw it does not count."""
    revealed = Progress.objects.filter(player=viewer, revealed_at__isnull=False)
    games = dict(revealed.values_list("game", "revealed_at"))
    legs = Practice.objects.filter(player=viewer).legs_shown()
    for solution in Solution.objects.counted().filter(player=solver).select_related("game"):
        sights = [(legs.get(leg), True) for leg in solution.game.puzzle.ends]
        for moment, in_practice in [(games.get(solution.game_id), False), *sights]:
            if moment and solution.counted and moment < solution.timestamp:
                if not solution.fall_back(moment):
                    solution.counted, solution.excused = False, in_practice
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
    clock = clock_in(zone) or site_clock()
    return {
        **_export_series(player, clock, Kind.DAILY),
        "journeys": _export_series(player, clock, Kind.JOURNEY),
        "reports": list(player.reports.values("first", "second", "status")),
    }


def _export_series(player: Player, clock: Clock, kind: Kind) -> dict[str, Any]:
    attempt = ("chain", "tail", "solution", "hints", "revealed", "updated")
    result = ("chain", "extra", "hints", "counted", "timestamp")
    solutions = Solution.objects.filter(player=player, game__kind=kind).order_by("game__date")
    progress = Progress.objects.filter(player=player, game__kind=kind).order_by("game__date")
    stops, has_stops = ((), Q(via="")) if kind is Kind.DAILY else (("via",), ~Q(via=""))
    practice = Practice.objects.filter(has_stops, player=player).order_by("updated")
    game = {"number": F("game__number"), "date": F("game__date")}
    return {
        "stats": vars(stats.read(player, clock, kind)),
        "solutions": list(solutions.values(*result, **game)),
        "progress": list(progress.values(*attempt, **game)),
        "practice": list(practice.values("start_word", *stops, "end_word", *attempt)),
    }
