"""What importing the rows would do to the schedule, and doing it."""

import copy
import datetime
import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, pairwise

from common import progress
from common.tables.limits import TableError
from dictionary import history
from dictionary.compounds import editing, entries, store
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Entry
from puzzles.importing.rows import GameRow
from puzzles.models import Game
from puzzles.rules import fairness, generator
from puzzles.rules.days import DAY
from puzzles.rules.series import Kind
from puzzles.schedule import drafting, writing


@dataclass(frozen=True)
class Choices:
    replace: bool = False  # replace hand-made games
    add_links: bool = False  # add the links that given chains need
    over_generated: bool = False  # rows without dates may take generated games' days
    skip_errors: bool = False  # import the good rows


@dataclass
class Line:
    source: GameRow
    date: datetime.date | None = None
    game: Game | None = None  # to be written
    existing: Game | None = None
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    adopts: bool = False  # it names a generated game, which thereby becomes the editor's

    @property
    def status(self) -> str:
        if self.errors:
            return "error"
        if self.game is None:
            return "unchanged"
        return "replaced" if self.existing else "new"

    @property
    def changes(self) -> list[str]:
        """What it does to the day's game, beyond the row's own words."""
        if self.errors or self.game is None:
            return []
        old, new = self.existing.credits if self.existing else {}, self.game.credits
        notes = [f"Was {self.existing.puzzle.answer}."] if self.existing else []
        notes += [f"The {name} “{old[name]}” is removed." for name in old if name not in new]
        for name, text in new.items():
            if text != old.get(name):
                was = f" in place of “{old[name]}”" if name in old else ""
                notes.append(f"The {name} is “{text}”{was}.")
        return notes

    @property
    def result(self) -> Game | None:
        """The game that the day will have."""
        return None if self.errors else self.game or self.existing


class Plan:
    def __init__(self, rows: list[GameRow], choices: Choices, current: writing.Schedule) -> None:
        self.choices = choices
        self.lines = [Line(row, row.date, errors=list(row.errors)) for row in rows]
        self.missing_links: dict[Pair, Entry] = {}
        self.meets_hand_made = False
        self.added = editing.Change()  # to the dictionary, by `apply`
        self.kind = current.kind
        self._schedule, self._beside = current, current.beside()
        self._lexicon = store.latest()
        if not self._lexicon:
            raise TableError("The dictionary is empty. Run seed_dictionary first.")

        for row in rows:
            if row.chain:
                row.chain = drafting.unfold(self._lexicon, row.chain)
                row.start, row.end = (
                    (row.start, row.end) if row.errors else (row.chain[0], row.chain[-1])
                )
        self._find_missing_links()
        if choices.add_links and self.missing_links:
            self._lexicon = self._lexicon.including(self.missing_links.values())
        self._assign_dates()
        self._check_shared_dates()
        for line in progress.counted(self.lines, "Checking rows"):
            if line.source.start and line.source.end:
                self._plan(line)
        self._check_repeats()
        self._check_numbers()

    @property
    def has_errors(self) -> bool:
        return any(line.errors for line in self.lines)

    @property
    def is_blocked(self) -> bool:
        return self.has_errors and not self.choices.skip_errors

    @property
    def problems_first(self) -> list[Line]:
        return sorted(self.lines, key=lambda line: (not line.errors, not line.warnings))

    @property
    def adopted(self) -> list[Game]:
        return [n.existing for n in self.lines if n.adopts and n.existing and not n.errors]

    @property
    def has_undated_rows(self) -> bool:
        return any(line.source.date is None for line in self.lines)

    @property
    def has_long_chains(self) -> bool:
        """Whether a daily game's par falls short of its editor's chain."""
        lengths = ((len(line.source.chain) - 1, line.result) for line in self.lines)
        return self.kind is Kind.DAILY and any(g and n > g.shortest_path for n, g in lengths)

    @property
    def games(self) -> list[Game]:
        return [line.game for line in self.lines if line.game and not line.errors]

    @property
    def fingerprint(self) -> str:
        """Differs if a confirmation would do anything that its preview did not show."""
        outcome = [
            (
                line.status,
                line.adopts,
                line.existing and line.existing.in_full,
                line.game and (line.game.puzzle, line.game.credits),
            )
            for line in self.lines
        ]
        dates = [line.date for line in self.lines]
        return hashlib.sha256(repr((self.choices, self.kind, outcome, dates)).encode()).hexdigest()

    def __str__(self) -> str:
        counts = Counter(line.status for line in self.lines)
        warned = sum(bool(line.warnings) for line in self.lines)
        parts = [f"{counts[status]} {status}" for status in ("new", "replaced", "unchanged")]
        problems = f"{warned} with warnings, {counts['error']} with errors"
        adopted = len(self.adopted)
        yours = f" Generated ones that become yours, and stay: {adopted}." if adopted else ""
        return f"{self.kind.heading}: {', '.join(parts)}; {problems}.{yours}"

    def apply(self) -> None:
        """Call it under the lock that the plan was made under."""
        if self.is_blocked:
            raise TableError("Nothing was imported, because the file has errors.")
        progress.report("Finishing")
        self._schedule.save(self.games, self._first_number())
        self._schedule.adopt(self.adopted)
        used = {
            link for line in self.lines if not line.errors for link in pairwise(line.source.chain)
        }
        if self.choices.add_links and (links := used & self.missing_links.keys()):
            self.added = editing.add(self.missing_links[link] for link in sorted(links))

    def record(self, user: history.Author, name: str) -> None:
        """Puts what `apply` did in History."""
        source = f"Imported from {name}"
        written = [line for line in self.lines if line.game and not line.errors]
        for line in written:
            if line.game and line.existing:
                history.write(user, [line.game], f"{source}, replacing {line.existing.in_full}.")
        new = [line.game for line in written if line.game and not line.existing]
        history.write(user, new, f"{source}.", history.ADDITION)
        history.write(user, self.adopted, f"Confirmed by {name}.")
        history.write_change(user, self.added, f"{source}.")

    def _find_missing_links(self) -> None:
        for line in self.lines:
            for pair in pairwise(line.source.chain):
                if pair in self._lexicon or line.source.errors:
                    continue
                try:
                    # Familiar, because the editor means it to be the answer.
                    self.missing_links[pair] = entries.make(*pair, familiar=True)
                except ValueError as error:
                    line.errors.append(f"chain: {error}")
                    continue
                fate = "will be added" if self.choices.add_links else "is not in the dictionary"
                line.warnings.append(f"The link “{' '.join(pair)}” {fate}.")

    def _assign_dates(self) -> None:
        """A row without a date keeps the day that its pair already has, or takes a free one."""
        dated = {line.date for line in self.lines}
        games = self._schedule.games
        days_of = {(g.start_word, g.end_word): day for day, g in games.items() if day not in dated}
        undated = [line for line in self.lines if line.date is None and not line.source.errors]
        for line in undated:
            line.date = days_of.get((line.source.start, line.source.end))
        free = self._free_days({line.date for line in self.lines})
        first_rows: dict[Pair, str] = {}
        for line in undated:
            row = line.source
            first = first_rows.setdefault((row.start, row.end), row.place)
            if first != row.place:
                line.date = None
                line.errors.append(f"“{row.start}” to “{row.end}” is already in {first}.")
            elif line.date is None:
                line.date = next(free)

    def _check_shared_dates(self) -> None:
        first_rows: dict[datetime.date | None, str] = {}
        for line in self.lines:
            first = first_rows.setdefault(line.date, line.source.place)
            if line.date and first != line.source.place:
                line.errors.append(f"date: {line.date} is already used in {first}.")

    def _free_days(self, taken: set[datetime.date | None]) -> Iterator[datetime.date]:
        for offset in count():
            day = self._schedule.clock.today + offset * DAY
            game = self._schedule.games.get(day)
            yields = game and self.choices.over_generated and game.generated and not game.played
            if day not in taken and day not in self._schedule.days_off and (game is None or yields):
                yield day

    def _plan(self, line: Line) -> None:
        row = line.source
        existing = line.existing = self._schedule.games.get(line.date) if line.date else None
        if existing and self._is_same_puzzle(row, existing):
            self._correct(line, existing)
            return
        if line.date and (obstacle := self._schedule.obstacle(line.date)):
            line.errors.append(f"date: {obstacle}")
        elif existing and not existing.generated:
            self.meets_hand_made = True
            if not self.choices.replace:
                line.errors.append(f"date: a hand-made game is there ({existing}).")
        try:
            puzzle = self._puzzle(line)
        except fairness.UnplayableError as error:
            line.errors.append(str(error))
            return
        fair = fairness.is_fair(self._lexicon, puzzle)
        if not fair:
            line.warnings.append(f"Unfair: no shortest route is all familiar ({puzzle.answer}).")
        self._check_steps(line, puzzle)
        line.warnings += drafting.remarks(self.kind, puzzle, row.chain)
        if existing and existing.date <= self._schedule.clock.newest_day:
            line.warnings.append(f"{existing} has opened, so players may have seen it.")
        if line.date in self._schedule.days_off:
            line.warnings.append("That day was kept as a day off.")
        if line.date:
            line.game = Game.of(line.date, puzzle, fair=fair, kind=self.kind)
            _credit(line.game, row)
            near = generator.around(self._beside, line.date, generator.OTHER_SERIES_DAYS)
            line.warnings += drafting.spoiler(self.kind, puzzle, near)

    def _puzzle(self, line: Line) -> fairness.Puzzle:
        row = line.source
        words = self._lexicon, self.kind, (row.start, row.end), row.chain
        try:
            return drafting.puzzle_of(*words, row.via)
        except fairness.UnplayableError:
            if not (row.chain and row.via):
                raise
        puzzle = drafting.puzzle_of(*words, ())
        stops = ", ".join(puzzle.via) or "none"
        line.warnings.append(f"Those stops would not keep the chain’s length. These do: {stops}.")
        return puzzle

    def _is_same_puzzle(self, row: GameRow, game: Game) -> bool:
        puzzle = game.puzzle
        if (row.start, row.end) != (puzzle.start, puzzle.end):
            return False
        if self.kind is Kind.DAILY:
            return True
        if not row.chain:
            return row.via == puzzle.via
        # The stops and the length are what a player meets; the words between may be corrected.
        return row.via in {(), puzzle.via} and list(
            map(len, fairness.split(row.chain, puzzle.via))
        ) == [len(leg.route) for leg in puzzle.legs]

    def _correct(self, line: Line, existing: Game) -> None:
        """The same puzzle may get another answer, title or author."""
        row, game = line.source, copy.copy(existing)
        self._check_steps(line, existing.puzzle)
        line.warnings += drafting.too_long(existing.puzzle, row.chain)
        if len(row.chain) == len(game.route) and fairness.may_show(self._lexicon, row.chain):
            game.route = list(row.chain)
        _credit(game, row)
        if (game.route, game.credits) == (existing.route, existing.credits):
            line.adopts = existing.generated
            return
        if existing.played:
            line.warnings.append("It has been played, so its answer, title and author stay.")
        else:
            line.game, game.generated = game, False

    @staticmethod
    def _check_steps(line: Line, puzzle: fairness.Puzzle) -> None:
        row = line.source
        stated = len(row.chain) - 1 if row.steps is None and row.chain else row.steps
        if stated is not None and stated != puzzle.steps:
            line.warnings.append(f"Par is {puzzle.steps}, not {stated}: {puzzle.answer}.")

    def _check_repeats(self) -> None:
        final = self._schedule.games | {game.date: game for game in self.games}
        uses = Counter((game.start_word, game.end_word) for game in final.values())
        for line in self.lines:
            if line.game and uses[line.source.start, line.source.end] > 1:
                line.warnings.append("The same pair is also scheduled on another day.")

    def _check_numbers(self) -> None:
        placed = [(line, line.result.date) for line in self.lines if line.result]
        numbers = self._schedule.numbers([day for _, day in placed], self._first_number())
        for line, day in placed:
            if line.source.number not in {None, numbers[day]}:
                line.warnings.append(
                    f"Numbers follow dates: it is game {numbers[day]}, not {line.source.number}."
                )

    def _first_number(self) -> int:
        """On a site without games, the file's first number is kept."""
        stated = [(line.game.date, line.source.number) for line in self.lines if line.game]
        first = min(stated, key=lambda pair: pair[0], default=(None, None))[1]
        return 1 if first is None else first


def _credit(game: Game, row: GameRow) -> None:
    game.as_written |= tuple(game.route) == row.chain
    for name, text in row.credits.items():
        setattr(game, name, text)
