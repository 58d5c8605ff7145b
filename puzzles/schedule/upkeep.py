"""Keeps the schedule full of fair games."""

from collections.abc import Iterable, Sequence
from datetime import date

from dictionary.compounds import store
from dictionary.compounds.editing import Change, Rescheduled
from dictionary.compounds.lexicon import Lexicon
from puzzles.models import Game
from puzzles.rules import fairness
from puzzles.rules.days import DAY, date_range
from puzzles.rules.generator import MIN_PAR, GenerationError, Generator
from puzzles.schedule import writing
from puzzles.timezones import site_clock

DAYS_AHEAD = 365


def fill(days: Sequence[date], *, seed: int | None = None, dry_run: bool = False) -> list[Game]:
    """Generates a game for each of these days that has none."""
    with writing.locked() as current:
        empty = [day for day in days if day not in current.games]
        for day in empty:
            if obstacle := current.obstacle(day):
                raise writing.ScheduleError(obstacle)
        games = _generate(current, empty, seed=seed)
        if not dry_run:
            current.save(games)
        return games


def fill_year() -> list[Game]:
    """Covers a year from today, and yesterday too while it is still today somewhere."""
    clock = site_clock()
    days = date_range(clock.oldest_day, (clock.today - clock.oldest_day) // DAY + DAYS_AHEAD)
    with writing.locked() as current:
        empty = [day for day in days if day not in current.games and not current.obstacle(day)]
        # A site that runs for years must not go dark for want of hard puzzles.
        games = _generate(current, empty, ease=True)
        current.save(games)
        return games


def _generate(
    current: writing.Schedule, days: list[date], *, seed: int | None = None, ease: bool = False
) -> list[Game]:
    if not days:
        return []
    lexicon = store.latest()
    if not lexicon:
        raise GenerationError("The dictionary is empty. Run seed_dictionary first.")
    puzzles = Generator(lexicon, current.puzzles(), seed).fill(days, ease=ease)
    return [Game.of(day, puzzle, generated=True) for day, puzzle in puzzles.items()]


def follow_dictionary(lexicon: Lexicon, change: Change, **_signal: object) -> None:
    change.games = recheck(lexicon)


def recheck(lexicon: Lexicon) -> Rescheduled:
    """Brings future games in line with a changed dictionary. Opened games keep their par."""
    with writing.locked() as current:
        future = [game for day, game in current.games.items() if day > current.clock.newest_day]
        changed = {game.date: game for game in future if _reassess(lexicon, game)}
        spoiled = [g for g in future if g.generated and (g.flag or g.shortest_path < MIN_PAR)]
        replaced = _replace(lexicon, current, spoiled)
        current.save(list((changed | replaced).values()))

    kept = [game for day, game in changed.items() if day not in replaced]
    return Rescheduled(
        updated=[game.date for game in kept if not game.flag],
        replaced=list(replaced),
        flagged=[game.date for game in kept if game.flag],
    )


def _reassess(lexicon: Lexicon, game: Game) -> bool:
    """Updates the game in memory, and says whether it changed."""
    before = game.puzzle, game.flag
    try:
        game.puzzle = fairness.assess(lexicon, game.start_word, game.end_word, game.route)
    except fairness.UnplayableError:
        game.flag = Game.Flag.UNSOLVABLE
    else:
        game.flag = "" if fairness.is_fair(lexicon, game.puzzle) else Game.Flag.UNFAIR
    return (game.puzzle, game.flag) != before


def _replace(
    lexicon: Lexicon, current: writing.Schedule, spoiled: Iterable[Game]
) -> dict[date, Game]:
    days = {game.date for game in spoiled}
    kept = {day: puzzle for day, puzzle in current.puzzles().items() if day not in days}
    generator = Generator(lexicon, kept)
    replaced = {}
    for day in sorted(days):
        try:
            replaced[day] = Game.of(day, generator.fill([day], ease=True)[day], generated=True)
        except GenerationError:
            continue  # it keeps its flag, for an editor to see
    return replaced
