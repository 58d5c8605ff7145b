"""Pairs that players say should count, and the editors' answers."""

from collections.abc import Sequence
from typing import NamedTuple

from accounts.identity import Visitor
from dictionary.compounds import checking, editing, entries, store
from dictionary.compounds.lexicon import Entry
from puzzles.models import Game, Report
from puzzles.rules import fairness
from puzzles.timezones import site_clock


class Shortening(NamedTuple):
    game: Game
    puzzle: fairness.Puzzle
    outcome: str


def file(visitor: Visitor, first: str, second: str) -> str:
    """Returns the pair's status. Each player counts once, however often they ask."""
    if checking.links(first, second):
        return Report.Status.APPROVED
    try:
        entry = entries.make(first, second)
    except entries.ExcludedError:
        return Report.Status.REJECTED
    with visitor.locked() as player:
        report, _ = Report.objects.get_or_create(first=entry.first, second=entry.second)
        report.players.add(player)
        if report.status == Report.Status.APPROVED:  # and since removed from the dictionary
            report.status = Report.Status.OPEN
            report.save()
    return report.status


def shortened_by(reports: Sequence[Report]) -> list[Shortening]:
    """The games still to be played that approving these pairs would give a shorter route."""
    clock = site_clock()
    lexicon = store.latest().including(_new_entries(reports, familiar=False))
    shortened = []
    for game in Game.objects.filter(date__gte=clock.oldest_day):
        steps = lexicon.accepted.distance(game.start_word, game.end_word)
        if steps is not None and steps < game.shortest_path:
            route = next(lexicon.accepted.routes(game.start_word, game.end_word))
            puzzle = fairness.Puzzle(game.start_word, game.end_word, steps, route)
            outcome = (
                "Replaced if no longer fair" if game.generated else "Flagged if no longer fair"
            )
            opened = game.date <= clock.newest_day
            shortened.append(Shortening(game, puzzle, "Open: keeps its par" if opened else outcome))
    return shortened


def approve(reports: Sequence[Report], *, familiar: bool = False) -> editing.Change:
    with editing.locked():
        _settle(reports, Report.Status.APPROVED)
        return editing.add(_new_entries(reports, familiar=familiar))


def reject(reports: Sequence[Report]) -> None:
    _settle(reports, Report.Status.REJECTED)


def _settle(reports: Sequence[Report], status: str) -> None:
    for report in reports:
        report.status = status
    Report.objects.bulk_update(reports, ["status"], batch_size=200)


def _new_entries(reports: Sequence[Report], *, familiar: bool) -> list[Entry]:
    lexicon = store.latest()
    pairs = [(report.first, report.second) for report in reports]
    return [entries.make(*pair, familiar=familiar) for pair in pairs if pair not in lexicon]
