"""A league as one member sees it, in a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Any

from django.db.models import F, IntegerField, Sum
from django.db.models.functions import Greatest

from accounts.identity import Visitor
from leagues.models import League, Member
from puzzles.models import Solution, SolutionQuerySet
from puzzles.play import route_map
from puzzles.play.scheduled import GameBoard
from puzzles.rules.days import DAY, Clock
from puzzles.rules.series import Kind
from puzzles.schedule import lookup

POINTS_AT_PAR = 6
POINTS = Greatest(POINTS_AT_PAR - F("extra") - F("hints"), 1, output_field=IntegerField())
WEEK = 7 * DAY


def read(visitor: Visitor, league_id: int, clock: Clock) -> dict[str, Any]:
    league, viewer = League.objects.get(pk=league_id), visitor.player()
    members = list(league.members.all())
    you = next((member for member in members if viewer and member.player_id == viewer.pk), None)
    if you is None:
        raise League.DoesNotExist
    # By their ids: through a join, SQLite would start from all of a game's results.
    results = Solution.objects.counted().filter(player__in=[member.player_id for member in members])
    monday = clock.today - clock.today.weekday() * DAY
    # Up to the viewer's day, so that a friend further east does not seem a day ahead.
    points = _points(results, monday, clock.today)
    games, today = _today(results, visitor, you, clock)
    rows = [
        {
            "id": member.pk,
            "nickname": member.nickname,
            "you": member == you,
            "founder": member == members[0],
            "points": points[member.player_id],
            "today": today.get(member.player_id),
        }
        for member in sorted(members, key=lambda member: -points[member.player_id])
    ]
    were_in = [member for member in members if member.joined < clock.end_of(monday - DAY)]
    return {
        "id": league_id,
        "name": league.name,
        "invite": league.invite,
        "week": monday,
        "games": games,
        "members": rows,
        "last_week": _winners(were_in, _points(results, monday - WEEK, monday - DAY)),
    }


def _points(results: SolutionQuerySet, first: date, last: date) -> Counter[int]:
    within = results.filter(game__date__range=(first, last))
    return Counter(dict(within.values_list("player").annotate(points=Sum(POINTS))))


def _today(
    results: SolutionQuerySet, visitor: Visitor, you: Member, clock: Clock
) -> tuple[dict[Kind, Any], dict[int, dict[Kind, Any]]]:
    """Today's games, and each player's results in them."""
    games, puzzles = {}, {}
    for game in filter(None, (lookup.game_on(clock.today, kind) for kind in Kind)):
        puzzle = puzzles[game.series] = game.puzzle
        settled = GameBoard(visitor, game, clock).standing().settled
        games[game.series] = {"from": puzzle.start, "to": puzzle.end, "settled": settled}
    # Not by the games' ids, which PostgreSQL's statistics lack: it would read all their results.
    solved = results.filter(game__date=clock.today, game__kind__in=games).annotate(points=POINTS)
    rows = solved.values_list("player", "game__kind", "chain", "extra", "hints", "points")
    by_player = defaultdict[int, dict[Kind, Any]](dict)
    for player, series, chain, extra, hints, points in rows:
        kind = Kind(series)
        may_see = player == you.player_id or (
            games[kind]["settled"] and route_map.may_show(chain, puzzles[kind])
        )
        shown = chain if may_see else None
        by_player[player][kind] = {"extra": extra, "hints": hints, "points": points, "chain": shown}
    return games, by_player


def _winners(members: Sequence[Member], points: Counter[int]) -> dict[str, Any] | None:
    best = max((points[member.player_id] for member in members), default=0)
    winners = [member.nickname for member in members if points[member.player_id] == best]
    return {"winners": winners, "points": best} if best else None
