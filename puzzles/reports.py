"""Pairs that players say should count, and the editors' answers."""

from collections.abc import Sequence
from typing import NamedTuple

from accounts.identity import Visitor
from dictionary import decency
from dictionary.compounds import checking, editing, entries, store
from dictionary.compounds.lexicon import Entry, Lexicon
from dictionary.compounds.reading import read_chain
from puzzles.models import Game, Report
from puzzles.rules import fairness
from puzzles.rules.series import Kind
from puzzles.rules.ways import Ways
from puzzles.timezones import site_clock

# By series, and by whether the game was generated.
FATES = {
    (Kind.DAILY, True): "Replaced if no longer fair",
    (Kind.DAILY, False): "Flagged if no longer fair",
    (Kind.JOURNEY, True): "Replaced",
    (Kind.JOURNEY, False): "Given new stops that keep its length",
}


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
    for game in Game.both.filter(date__gte=clock.oldest_day):
        if Ways(lexicon).along(game.puzzle.waypoints) < game.shortest_path:
            routes = (next(lexicon.accepted.routes(*ends)) for ends in game.puzzle.ends)
            legs = [fairness.Puzzle(r[0], r[-1], len(r) - 1, r) for r in routes]
            opened = game.date <= clock.newest_day
            outcome = "Open: keeps its par" if opened else FATES[game.series, game.generated]
            shortened.append(Shortening(game, fairness.Puzzle.of(legs), outcome))
    return shortened


def approve(reports: Sequence[Report], *, familiar: bool = False) -> editing.Change:
    with editing.locked():
        change = editing.add(_new_entries(reports, familiar=familiar))
        _settle(reports, Report.Status.APPROVED)
        return change


def rehearse(reports: Sequence[Report]) -> editing.Change:
    """What approving them would do. Nothing is kept."""
    return editing.add(_new_entries(reports, familiar=False), dry_run=True)


def close_met(lexicon: Lexicon, **_signal: object) -> None:
    """A report whose pair was added another way needs no answer."""
    waiting = Report.objects.filter(status=Report.Status.OPEN)
    met = [r for r in waiting if read_chain([r.first, r.second], lexicon.among).invalid_at is None]
    _settle(met, Report.Status.APPROVED)


def reject(reports: Sequence[Report]) -> None:
    _settle(reports, Report.Status.REJECTED)


def _settle(reports: Sequence[Report], status: str) -> None:
    for report in reports:
        report.status = status
    Report.objects.bulk_update(reports, ["status"], batch_size=200)


def _new_entries(reports: Sequence[Report], *, familiar: bool) -> list[Entry]:
    lexicon = store.latest()
    pairs = [(report.first, report.second) for report in reports]
    new = (pair for pair in pairs if pair not in lexicon and not decency.is_slur(*pair))
    return [entries.make(*pair, familiar=familiar) for pair in new]
