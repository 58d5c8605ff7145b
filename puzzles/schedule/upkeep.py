"""Keeps the schedule full of fair games."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import pairwise

from common import progress
from dictionary.compounds import store
from dictionary.compounds.editing import Change, Rescheduled
from dictionary.compounds.lexicon import Lexicon
from puzzles.models import Game
from puzzles.rules import fairness, stops
from puzzles.rules.days import DAY, date_range
from puzzles.rules.fairness import Puzzle
from puzzles.rules.generator import MIN_PAR, GenerationError, Generator
from puzzles.rules.journeys import JourneyGenerator
from puzzles.rules.series import Kind
from puzzles.schedule import writing
from puzzles.timezones import site_clock

DAYS_AHEAD = 365
GENERATORS = {Kind.DAILY: Generator, Kind.JOURNEY: JourneyGenerator}


def fill(
    days: Sequence[date], *, seed: int | None = None, dry_run: bool = False, kind: Kind = Kind.DAILY
) -> list[Game]:
    """Generates a game for each of these days that has none."""
    with writing.planning(kind) as current:
        empty = [day for day in days if day not in current.games]
        for day in empty:
            if obstacle := current.obstacle(day):
                raise writing.ScheduleError(obstacle)
        games = _generate(current, empty, seed=seed)
        if not dry_run:
            current.save(games)
        return games


def fill_year(kind: Kind = Kind.DAILY) -> list[Game]:
    """Covers a year from today, and yesterday too while it is still today somewhere."""
    with writing.planning(kind) as current:
        games = plan_year(current)
        current.save(games)
        return games


def plan_year(current: writing.Schedule, seed: int | None = None) -> list[Game]:
    """The games that `fill_year` would save."""
    clock = current.clock
    days = date_range(clock.oldest_day, (clock.today - clock.oldest_day) // DAY + DAYS_AHEAD)
    empty = [day for day in days if day not in current.games and not current.obstacle(day)]
    # A site that runs for years must not go dark for want of hard puzzles.
    return _generate(current, empty, seed=seed, ease=True)


def _generate(
    current: writing.Schedule, days: list[date], *, seed: int | None = None, ease: bool = False
) -> list[Game]:
    days = [day for day in days if day not in current.days_off]
    if not days:
        return []
    lexicon = store.latest()
    if not lexicon:
        raise GenerationError("The dictionary is empty. Run seed_dictionary first.")
    generator = GENERATORS[current.kind](lexicon, current.puzzles(), seed, current.beside())
    puzzles = generator.fill(days, ease=ease)
    return [Game.of(day, made, generated=True, kind=current.kind) for day, made in puzzles.items()]


def follow_dictionary(lexicon: Lexicon, change: Change, **_signal: object) -> None:
    """Plans how the schedule will follow a change to the dictionary, which then writes it."""
    daily, journeys = map(writing.Schedule, Kind)
    change.games, games = _rechecked(lexicon, daily, daily.beside())
    beside = daily.puzzles() | {game.date: game.puzzle for game in games}
    change.journeys, longer = _rechecked(lexicon, journeys, beside)
    change.writes += [partial(daily.save, games), partial(journeys.save, longer)]
    written = {(compound.first, compound.second) for compound in change.compounds}
    for game in Game.both.opened().filter(date__gte=site_clock().oldest_day):
        for leg in game.puzzle.legs:
            route = next(lexicon.accepted.routes(leg.start, leg.end), leg.route)
            if len(route) <= leg.steps and not written.isdisjoint(pairwise(route)):
                shortcut = " → ".join(route)
                change.games.details.append(
                    f"{game} has opened and keeps its par, which {shortcut} beats."
                )


def recheck(lexicon: Lexicon, kind: Kind = Kind.DAILY) -> Rescheduled:
    """Brings future games in line with a changed dictionary. Opened games keep their par."""
    with writing.planning(kind) as current:
        result, games = _rechecked(lexicon, current, current.beside())
        current.save(games)
        return result


def _rechecked(
    lexicon: Lexicon, current: writing.Schedule, beside: dict[date, Puzzle]
) -> tuple[Rescheduled, list[Game]]:
    """What befalls the future games, and those to save."""
    kind, before = current.kind, current.puzzles()
    future = [game for day, game in current.games.items() if day > current.clock.newest_day]
    checked = progress.counted(future, f"Checking the scheduled {kind.noun}s")
    changed = {game.date: game for game in checked if _reassess(lexicon, game)}
    spoiled = [g for g in future if g.generated and (g.flag or _is_spoiled(g, before[g.date]))]
    replaced = _replace(lexicon, current, spoiled, beside)

    result = Rescheduled(replaced=list(replaced), series=f"{kind.noun}s")
    for day in sorted(replaced | changed):
        game = current.games[day]
        what = _befell(before[day], game, is_replaced=day in replaced)
        result.details.append(f"{Game.of(day, before[day], kind=kind)}: {what}")
        result.records.append((replaced.get(day, game), f"{before[day].answer}: {what}"))
        if day not in replaced:
            (result.flagged if game.flag else result.updated).append(day)
            if game.puzzle.via != before[day].via:
                result.notices.append(f"{game}. {game.notice}")
    return result, list((changed | replaced).values())


def _befell(before: Puzzle, game: Game, *, is_replaced: bool) -> str:
    after, news = game.puzzle, []
    if after.steps != before.steps:
        news.append(f"par {before.steps} becomes {after.steps} ({after.answer})")
    elif after.via != before.via:
        news.append(f"its stops become {', '.join(after.via) or 'none'}")
    elif after.route != before.route:
        lost = "its answer loses a familiar link"
        news.append(lost if is_replaced else f"its answer becomes {after.answer}")
    if game.flag:
        news.append(f"it is {game.flag}")
    if is_replaced:
        news.append("it is replaced")
    return f"{'; '.join(news) or 'it is fair again'}."


def _is_spoiled(game: Game, before: Puzzle) -> bool:
    """A generated Journey's legs were chosen for its weekday, so it may not change at all."""
    return game.puzzle != before if game.via else game.shortest_path < MIN_PAR


def _reassess(lexicon: Lexicon, game: Game) -> bool:
    """Updates the game in memory, and says whether it changed."""
    before, flag = game.puzzle, game.flag
    try:
        game.puzzle = _as_it_is_now(lexicon, game)
    except fairness.UnplayableError:
        game.flag = Game.Flag.UNSOLVABLE
    else:
        game.allowed_unfair &= game.puzzle.version == before.version
        game.judge(fair=fairness.is_fair(lexicon, game.puzzle))
    if game.shortest_path == 1 < before.steps:
        game.notice = f"A new compound has cut its par from {before.steps} to 1."
    if game.puzzle.via != before.via:
        old = ", ".join(before.via) or "none"
        game.notice = f"A new compound cut a leg short, so its stops (they were {old}) have moved."
    elif game.as_written and game.puzzle.route != before.route:
        game.notice = f"The dictionary has changed, and the answer is no longer {before.answer}."
    return (game.puzzle, game.flag) != (before, flag)


def _as_it_is_now(lexicon: Lexicon, game: Game) -> Puzzle:
    if game.series is Kind.JOURNEY and not game.generated:
        with suppress(fairness.UnplayableError):
            return stops.journey(lexicon, game.route, game.via)
        with suppress(
            fairness.UnplayableError
        ):  # unless a link has gone, new stops keep its length
            stops.check(lexicon, game.route)
            return stops.journey(lexicon, game.route, stops.choose(lexicon, game.route, game.via))
    return fairness.assess(
        lexicon, game.start_word, game.end_word, game.route, game.via, as_written=game.as_written
    )


def _replace(
    lexicon: Lexicon, current: writing.Schedule, spoiled: Sequence[Game], beside: dict[date, Puzzle]
) -> dict[date, Game]:
    if not spoiled:
        return {}
    days = {game.date for game in spoiled}
    kept = {day: puzzle for day, puzzle in current.puzzles().items() if day not in days}
    generator = GENERATORS[current.kind](lexicon, kept, None, beside)
    replaced = {}
    for day in progress.counted(sorted(days), f"Replacing {current.kind.noun}s"):
        with suppress(GenerationError):  # it keeps its flag, for an editor to see
            puzzle = generator.fill([day], ease=True)[day]
            replaced[day] = Game.of(day, puzzle, generated=True, kind=current.kind)
    return replaced
