"""Adds a file of compounds, for both `seed_dictionary FILE` and the admin."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from common import progress
from common.tables.limits import TableError
from common.tables.reader import Contents, Row, Table, read_tables, stray_cells
from dictionary import spelling
from dictionary.compounds import editing, entries
from dictionary.compounds.editing import Change
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound

NAMES = {
    "first": (
        "first",
        "firstword",
        "c1",
        "word1",
        "left",
        "leftword",
        "worda",
        "w1",
        "part1",
        "firsthalf",
    ),
    "second": (
        "second",
        "secondword",
        "c2",
        "word2",
        "right",
        "rightword",
        "wordb",
        "w2",
        "part2",
        "secondhalf",
    ),
    "written": ("compound", "compounds", "compoundnoun", "written", "writtenas", "phrase"),
    "familiar": ("familiar",),
    "valid": ("correctparse", "valid", "accepted"),
}
SEAM = re.compile(r"[\s_+-]+")
ANSWERS = dict.fromkeys(("yes", "y", "true", "t", "1", "1.0", "x"), True) | dict.fromkeys(
    ("no", "n", "false", "f", "0", "0.0", ""), False
)


@dataclass
class Additions:
    new: list[Entry] = field(default_factory=list)
    changed: list[Entry] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    restored: list[Entry] = field(default_factory=list)  # which an editor had removed
    contents: Contents = field(default_factory=Contents)
    differences: dict[Pair, str] = field(default_factory=dict)  # of those that are changed

    @property
    def changes(self) -> list[str]:
        return [f"{entry.written}: {self.differences[entry.pair]}" for entry in self.changed]

    def __str__(self) -> str:
        counts = {"new": len(self.new), "changed": len(self.changed)}
        rare = {"restored": len(self.restored), "with errors": len(self.errors)}
        counts |= {what: count for what, count in rare.items() if count} | self.counts
        return "Rows: " + ", ".join(f"{count:,} {what}" for what, count in counts.items()) + "."


def plan(data: bytes, skip: Collection[str] = ()) -> Additions:
    result = Additions(contents=read_tables(data, NAMES, _is_header, skip))
    rows = Compound.objects.values_list("first", "second", "written", "familiar")
    stored = {entry.pair: entry for entry in map(Entry._make, rows)}
    removed = set(Compound.objects.filter(accepted=False).values_list("first", "second"))
    for entry in _agreed_entries(result, stored):
        if entry.pair in removed:
            result.restored.append(entry)
        elif stored.get(entry.pair) == entry:
            result.counts["unchanged"] += 1
        elif entry.pair in stored:
            result.changed.append(entry)
            result.differences[entry.pair] = _difference(stored[entry.pair], entry)
        else:
            result.new.append(entry)
    return result


def apply(planned: Additions, *, skip_errors: bool = False, dry_run: bool = False) -> Change:
    if planned.errors and not skip_errors:
        raise TableError("Nothing was imported, because the file has errors.")
    change = editing.add([*planned.new, *planned.changed, *planned.restored], dry_run=dry_run)
    change.differences = planned.differences
    return change


def _agreed_entries(result: Additions, stored: dict[Pair, Entry]) -> Iterator[Entry]:
    """One for each pair, unless two rows say different things of it."""
    said: defaultdict[Pair, list[tuple[Entry, str]]] = defaultdict(list)
    for entry, place in _entries(result, stored):
        said[entry.pair].append((entry, place))
    for pair, rows in said.items():
        first = rows[0]
        rival = next((row for row in rows if row[0] != first[0]), None)
        if rival is None:
            result.counts.update("unchanged" for _ in rows[1:])
            yield first[0]
            continue
        for entry, place in rows:
            other = (rival if entry == first[0] else first)[1]
            result.errors.append(f"R{place[1:]}: it disagrees with {other} on “{' '.join(pair)}”.")


def _entries(result: Additions, stored: dict[Pair, Entry]) -> Iterator[tuple[Entry, str]]:
    """Each row's, with its place. The rows that have none are accounted for in `result`."""
    for table in (_with_columns(table, result.contents) for table in result.contents.tables):
        for row in progress.counted(table.rows, "Checking rows"):
            place = table.place(row)
            try:
                entry = _entry(table, row, stored)
            except entries.ExcludedError as error:
                result.counts["left out"] += 1
                result.warnings.append(f"R{place[1:]} is left out: {error}")
            except ValueError as error:
                result.errors.append(f"R{place[1:]}: {error}")
            else:
                if entry is None:
                    result.counts["marked no"] += 1
                else:
                    yield entry, place


def _difference(old: Entry, new: Entry) -> str:
    notes = [f"was written “{old.written}”"] * (old.written != new.written)
    if old.familiar != new.familiar:
        notes.append("now familiar" if new.familiar else "no longer familiar")
    return ", ".join(notes)


def _is_header(columns: set[str]) -> bool:
    return {"first", "second"} <= columns or "written" in columns


def _with_columns(table: Table, contents: Contents) -> Table:
    """Without a header, each row is two words, or one whole compound."""
    if table.columns:
        return table
    titles = {name for names in NAMES.values() for name in names}
    if sum(spelling.letters(cell) in titles for cell in table.rows[0].cells) > 1:
        raise TableError("The header must name both a first and a second column.")
    wide = [row for row in table.rows if sum(map(bool, row.cells)) > 1]
    first, second = (
        [index for index, cell in enumerate(wide[0].cells) if cell][:2] if wide else (0, 1)
    )
    rows = table.rows
    if len(wide) * 2 >= len(rows):  # a phrase alone above the first pair is a title
        is_title = {r.number for r in rows if r.number < wide[0].number and " " in max(r.cells)}
        contents.remarks += [
            f"We took {table.place(r)} for a title." for r in rows if r.number in is_title
        ]
        rows = [row for row in rows if row.number not in is_title]
    contents.remarks += stray_cells(wide, (first, second))

    def spread(row: Row) -> Row:
        if sum(map(bool, row.cells)) == 1:
            return Row(row.number, ["", "", max(row.cells)])
        return Row(row.number, [*row.cells, *[""] * second][first : second + 1 : second - first])

    return replace(
        table, columns={"first": 0, "second": 1, "written": 2}, rows=list(map(spread, rows))
    )


def _entry(table: Table, row: Row, stored: dict[Pair, Entry]) -> Entry | None:
    if "valid" in table.columns and not _yes(table.cell(row, "valid")):
        return None
    written = table.cell(row, "written")
    halves = [table.cell(row, "first"), table.cell(row, "second")]
    if not (all(halves) or written) and SEAM.search(max(halves)):  # "dog food" in one cell
        halves, written = [], max(halves)
    if {"first", "second"} <= table.columns.keys() and (any(halves) or not written):
        closed, split = sorted(halves, key=lambda cell: len(SEAM.findall(cell)))
        if SEAM.search(split) and spelling.letters(closed) == spelling.letters(split):
            # moonbeam beside moon-beam is one compound
            halves = _halves(split, stored)
            written = "" if _pair(halves) in stored else written or closed
    else:
        halves = _halves(written, stored)
        written = written.replace("_", " ")
        if "familiar" not in table.columns and _pair(halves) in stored:
            written = ""  # a list of "cow bell" lines does not respell cowbell
    known = stored.get(_pair(halves))
    familiar = bool(known and known.familiar)
    if mark := table.cell(row, "familiar"):
        familiar = _yes(mark)
    if known and written.lower() in {"", known.written.lower()}:
        return known._replace(familiar=familiar)
    return entries.make(halves[0], halves[1], written, familiar=familiar)


def _halves(compound: str, stored: dict[Pair, Entry]) -> list[str]:
    halves = SEAM.split(compound)
    if len(halves) == 1:
        word = spelling.normalize(compound[: 2 * spelling.MAX_WORD_LENGTH])
        known = [pair for at in range(len(word)) if (pair := (word[:at], word[at:])) in stored]
        if len(known) == 1:
            return list(known[0])
        raise ValueError(
            f"“{compound[:60]}” is not two words. Show where it splits, as in “dog food”."
        )
    if len(halves) > 2:
        raise ValueError(f"“{compound[:60]}” is not two words, such as “dog food”.")
    return halves


def _pair(halves: list[str]) -> Pair:
    return entries.word(halves[0]), entries.word(halves[1])


def _yes(cell: str) -> bool:
    if cell.lower() not in ANSWERS:
        raise ValueError(f"“{cell[:60]}” should be yes or no.")
    return ANSWERS[cell.lower()]
