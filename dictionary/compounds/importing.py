"""Adds a file of compounds, for both `seed_dictionary FILE` and the admin."""

import re
from collections import Counter
from dataclasses import dataclass, field

from common.tables.limits import TableError
from common.tables.reader import Row, Table, read_table
from dictionary import spelling
from dictionary.compounds import editing, entries
from dictionary.compounds.editing import Change
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound

NAMES = {
    "first": ("first", "firstword", "c1", "word1"),
    "second": ("second", "secondword", "c2", "word2"),
    "written": ("compound", "compounds", "compoundnoun", "written", "writtenas", "phrase"),
    "familiar": ("familiar",),
    "valid": ("correctparse", "valid", "accepted"),
}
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

    def __str__(self) -> str:
        counts = {"new": len(self.new), "changed": len(self.changed), **self.counts}
        return "Rows: " + ", ".join(f"{count:,} {what}" for what, count in counts.items()) + "."


def plan(data: bytes) -> Additions:
    table = _with_columns(read_table(data, NAMES, _is_header))
    rows = Compound.objects.accepted().values_list("first", "second", "written", "familiar")
    stored = {entry.pair: entry for entry in map(Entry._make, rows)}
    result = Additions()
    seen: set[Pair] = set()
    for row in table.rows:
        try:
            entry = _entry(table, row, stored)
        except entries.ExcludedError as error:
            result.counts["left out"] += 1
            result.warnings.append(f"Row {row.number} is left out: {error}")
        except ValueError as error:
            result.errors.append(f"Row {row.number}: {error}")
        else:
            if entry is None:
                result.counts["marked no"] += 1
                continue
            if entry.pair in seen or stored.get(entry.pair) == entry:
                result.counts["unchanged"] += 1
            else:
                (result.changed if entry.pair in stored else result.new).append(entry)
            seen.add(entry.pair)
    return result


def apply(planned: Additions) -> Change:
    if planned.errors:
        raise TableError("Nothing was imported, because the file has errors.")
    return editing.add([*planned.new, *planned.changed])


def _is_header(columns: set[str]) -> bool:
    return {"first", "second"} <= columns or "written" in columns


def _with_columns(table: Table) -> Table:
    """Without a header, a file is two columns of words or one of whole compounds."""
    if table.columns:
        return table
    titles = {name for names in NAMES.values() for name in names}
    if sum(spelling.letters(cell) in titles for cell in table.rows[0].cells) > 1:
        raise TableError("The header must name both a first and a second column.")
    wide = [row for row in table.rows if sum(map(bool, row.cells)) > 1]
    if len(wide) * 2 < len(table.rows):
        return Table({"written": 0}, table.rows)
    first, second = [index for index, cell in enumerate(wide[0].cells) if cell][:2]
    # A phrase alone above the first pair is a title.
    rows = [r for r in table.rows if r.number >= wide[0].number or " " not in max(r.cells)]
    return Table({"first": first, "second": second}, rows)


def _entry(table: Table, row: Row, stored: dict[Pair, Entry]) -> Entry | None:
    if "valid" in table.columns and not _yes(table.cell(row, "valid")):
        return None
    written = table.cell(row, "written")
    if {"first", "second"} <= table.columns.keys():
        halves = [table.cell(row, "first"), table.cell(row, "second")]
    else:
        halves = re.split(r"[\s_-]+", written)
        written = written.replace("_", " ")
        if len(halves) != 2:
            raise ValueError(f"“{written[:60]}” is not two words, such as “dog food”.")
        if "familiar" not in table.columns and _pair(halves) in stored:
            written = ""  # a list of "cow bell" lines does not respell cowbell
    known = stored.get(_pair(halves))
    familiar = bool(known and known.familiar)
    if mark := table.cell(row, "familiar"):
        familiar = _yes(mark)
    if known and written.lower() in {"", known.written.lower()}:
        return known._replace(familiar=familiar)
    return entries.make(halves[0], halves[1], written, familiar=familiar)


def _pair(halves: list[str]) -> Pair:
    return entries.word(halves[0]), entries.word(halves[1])


def _yes(cell: str) -> bool:
    if cell.lower() not in ANSWERS:
        raise ValueError(f"“{cell[:60]}” should be yes or no.")
    return ANSWERS[cell.lower()]
