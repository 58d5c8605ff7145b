"""From a file to the games that it describes, without looking at the schedule."""

import datetime
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from common.tables import dates
from common.tables.limits import TableError
from common.tables.reader import Contents, Row, Table, place, read_tables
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
ENDS = frozenset({"start", "end"})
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
    sheet: str = ""

    @property
    def place(self) -> str:
        return place(self.row, self.sheet)


class GameFile(NamedTuple):
    kind: Kind
    rows: list[GameRow]
    contents: Contents


class MixedSeriesError(TableError):
    def __init__(self, message: str, contents: Contents) -> None:
        super().__init__(message)
        self.contents = contents


def read_rows(data: bytes, order: dates.Order | None = None) -> list[GameRow]:
    return read_games(data, order, Kind.DAILY).rows


def read_games(
    data: bytes, order: dates.Order | None, kind: Kind | None, skip: Collection[str] = ()
) -> GameFile:
    """Without `kind`, a file of chains alone, or of chains with stops, holds Journeys."""
    contents = read_tables(data, NAMES, lambda named: named >= ENDS or "chain" in named, skip)
    tables = contents.tables
    if not tables[0].columns:
        beginning = ", ".join(tables[0].rows[0].cells)[:80]
        raise TableError(
            "No header row was found. The file needs columns named start and end (and usually "
            f"date) or one named chain, but it begins with “{beginning}”."
        )
    cells = [(table, row) for table in tables for row in table.rows]
    if len(cells) > MAX_GAMES:
        raise TableError(f"The file has {len(cells):,} games, but a century has fewer days.")
    for table in tables:
        if "date" not in table.columns:
            _refuse_unnamed_dates(table)
    order = order or dates.settle_order(table.cell(row, "date") for table, row in cells)
    kind = kind or _kind_of(contents)
    rows = []
    for table, row in cells:
        if any(table.cell(row, name) for name in table.columns.keys() - {"via", *CREDITS}):
            rows.append(_game_row(table, row, order, kind))
        else:
            contents.remarks.append(f"There is no game in {table.place(row)}.")
    return GameFile(kind, rows, contents)


def _kind_of(contents: Contents) -> Kind:
    sheets = defaultdict(list)
    for table in contents.tables:
        named = table.columns.keys()
        is_daily = named >= ENDS and not {"via", "chain"} <= named
        sheets[Kind.DAILY if is_daily else Kind.JOURNEY].append(table.sheet)
    if len(sheets) > 1:
        daily, journeys = (", ".join(sheets[kind]) for kind in Kind)
        raise MixedSeriesError(
            f"Some sheets look like daily games ({daily}), and some like Journeys ({journeys}). "
            "Import one series at a time, and leave out the other’s sheets.",
            contents,
        )
    return next(iter(sheets))


def _refuse_unnamed_dates(table: Table) -> None:
    """Ignoring such a column would quietly put every game on the wrong day."""
    for cell in table.rows[0].cells:
        if dates.is_date(cell) and not cell.isdigit():
            raise TableError(f"“{cell}” looks like a date, but no column is named date. Rename it.")


def _game_row(table: Table, row: Row, order: dates.Order | None, kind: Kind) -> GameRow:
    game = GameRow(row.number, sheet=table.sheet)
    cells = {name: table.cell(row, name) for name in NAMES}
    if table.counts_from_1904:
        cells["date"] = dates.from_1904(cells["date"])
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
    match = re.fullmatch(
        r"(?:# *)?(\d{1,7}|\d{1,3},\d{3})([.,]0{1,2})?( steps?)?", cell, re.IGNORECASE
    )
    if match is None:
        raise ValueError(f"“{cell[:60]}” is not a whole number.")
    return int(match[1].replace(",", ""))


@contextmanager
def _noting(game: GameRow, column: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        game.errors.append(f"{column}: {error}")
