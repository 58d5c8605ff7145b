"""From a file to the games that it describes, without looking at the schedule."""

import datetime
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from common.tables import dates
from common.tables.limits import TableError
from common.tables.reader import Row, Table, read_table
from common.tables.writer import as_it_was
from dictionary import spelling
from dictionary.compounds import entries
from dictionary.compounds.graph import Route
from puzzles.rules.series import MAX_CREDIT_LENGTH, Kind

NAMES = {
    "date": ("date", "gamedate", "puzzledate", "playdate", "publishdate", "day"),
    "start": ("start", "startword", "from", "fromword", "startingword", "firstword", "source"),
    "end": (
        "end",
        "endword",
        "target",
        "targetword",
        "to",
        "toword",
        "endingword",
        "lastword",
        "goal",
    ),
    "number": ("number", "gamenumber", "puzzlenumber", "gameno", "no", "game", "#"),
    "steps": ("steps", "par", "shortestpath", "shortestpathlength", "shortest", "minsteps"),
    "chain": ("chain", "route", "intendedroute", "solution", "answer", "path"),
    "via": ("via", "stops"),
    "title": ("title",),
    "author": ("author",),
}
CREDITS = ("title", "author")
MAX_GAMES = 36_600
WORD = spelling.WORD


@dataclass
class GameRow:
    row: int
    start: str = ""
    end: str = ""
    date: datetime.date | None = None
    number: int | None = None
    steps: int | None = None
    chain: Route = ()
    errors: list[str] = field(default_factory=list)
    via: Route = ()
    credits: dict[str, str] = field(default_factory=dict)  # those that the file has a column for


def read_rows(data: bytes, order: dates.Order | None = None) -> list[GameRow]:
    return read_series(data, order, Kind.DAILY)[1]


def read_series(
    data: bytes, order: dates.Order | None, kind: Kind | None
) -> tuple[Kind, list[GameRow]]:
    """Without `kind`, a file of chains alone, or of chains with stops, holds Journeys."""
    table = read_table(
        data, NAMES, lambda columns: {"start", "end"} <= columns or "chain" in columns
    )
    if not table.columns:
        raise TableError(
            "No header row was found. The file needs columns named start and end "
            "(and usually date) or one named chain, "
            f"but it begins with “{', '.join(table.rows[0].cells)[:80]}”."
        )
    if len(table.rows) > MAX_GAMES:
        raise TableError(f"The file has {len(table.rows):,} games, but a century has fewer days.")
    if "date" not in table.columns:
        _refuse_unnamed_dates(table)
    order = order or dates.settle_order(table.cell(row, "date") for row in table.rows)
    if kind is None:
        columns = table.columns.keys()
        is_daily = {"start", "end"} <= columns and not {"via", "chain"} <= columns
        kind = Kind.DAILY if is_daily else Kind.JOURNEY
    essentials = table.columns.keys() - {"via", *CREDITS}
    used = (row for row in table.rows if any(table.cell(row, name) for name in essentials))
    return kind, [_game_row(table, row, order, kind) for row in used]


def _refuse_unnamed_dates(table: Table) -> None:
    """Ignoring such a column would quietly put every game on the wrong day."""
    for cell in table.rows[0].cells:
        if dates.is_date(cell) and not cell.isdigit():
            raise TableError(f"“{cell}” looks like a date, but no column is named date. Rename it.")


def _game_row(table: Table, row: Row, order: dates.Order | None, kind: Kind) -> GameRow:
    game = GameRow(row.number)
    cells = {name: table.cell(row, name) for name in NAMES}
    if len(WORD.findall(cells["steps"])) > 1 and not cells["chain"]:
        cells["chain"], cells["steps"] = cells["steps"], ""  # "Shortest path" can mean either
    if not (cells["start"] or cells["end"]) and (words := WORD.findall(cells["chain"])):
        cells["start"], cells["end"] = words[0], words[-1]

    with _noting(game, "date"):
        game.date = dates.parse(cells["date"], order) if cells["date"] else None
    with _noting(game, "start"):
        game.start = entries.word(cells["start"])
    with _noting(game, "end"):
        game.end = entries.word(cells["end"])
    with _noting(game, "number"):
        game.number = _whole_number(cells["number"])
    with _noting(game, "steps"):
        game.steps = _whole_number(cells["steps"])
    with _noting(game, "chain"):
        game.chain = tuple(entries.word(word) for word in WORD.findall(cells["chain"]))
    if kind is Kind.JOURNEY:
        with _noting(game, "via"):
            game.via = tuple(entries.word(word) for word in WORD.findall(cells["via"]))
    for name in table.columns.keys() & CREDITS:
        with _noting(game, name):
            game.credits[name] = _credit(cells[name])
    if game.chain and game.start and game.end:
        _complete_chain(game, cells["chain"])
    return game


def _complete_chain(game: GameRow, typed: str) -> None:
    """A chain lists both ends or neither."""
    has_ends = game.chain[0] == game.start, game.chain[-1] == game.end
    if not any(has_ends):
        game.chain = (game.start, *game.chain, game.end)
    elif not all(has_ends):
        game.errors.append(f"chain: “{typed[:80]}” must run from “{game.start}” to “{game.end}”.")


def _credit(cell: str) -> str:
    text = " ".join(as_it_was(cell).split())
    if len(text) > MAX_CREDIT_LENGTH:
        raise ValueError(f"“{text[:20]}…” has more than {MAX_CREDIT_LENGTH} characters.")
    return text


def _whole_number(cell: str) -> int | None:
    if not cell:
        return None
    match = re.fullmatch(r"#?(\d{1,7}|\d{1,3},\d{3})([.,]0{1,2})?( steps?)?", cell, re.IGNORECASE)
    if match is None:
        raise ValueError(f"“{cell[:60]}” is not a whole number.")
    return int(match[1].replace(",", ""))


@contextmanager
def _noting(game: GameRow, column: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        game.errors.append(f"{column}: {error}")
