"""The bundled compound lists. Their format is described in docs/data.md."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from sys import intern

from dictionary import datafiles, decency, spelling
from dictionary.compounds.graph import Pair
from dictionary.compounds.lexicon import Entry

VERSION = 3  # raise it when `read` makes something else of the same files
# Where two sources have the same pair, the later one wins.
SOURCES = ("wordnet", "written")
JOINTS = {"+": "", "-": "-", "": " "}
ITEM = re.compile(r"(?P<joint>[+-]?)(?P<second>[a-z]+)(=(?P<written>[A-Za-z'_-]+))?(?P<star>\*?)")


def files(source: str) -> list[Path]:
    return sorted((datafiles.DATA_DIR / source).glob("*.txt"))


def parse_line(line: str) -> Iterator[Entry]:
    first, _, items = line.partition(": ")
    for item in items.split():
        match = ITEM.fullmatch(item)
        if match is None:
            raise ValueError(f"Cannot read {item!r} in the line for {first!r}.")
        joint, second, written, star = match.group("joint", "second", "written", "star")
        written = written.replace("_", " ") if written else first + JOINTS[joint] + second
        yield Entry(first, second, written, bool(star))


def read_meanings() -> Iterator[tuple[Pair, str]]:
    for path in files("meanings"):
        for line in datafiles.lines(path):
            pair, meaning = line.split(" | ")
            first, second = map(intern, pair.split())
            yield (first, second), meaning


@cache
def meanings() -> dict[Pair, str]:
    return dict(read_meanings())


def read() -> dict[Pair, tuple[Entry, str]]:
    """Every bundled compound, with the name of its source."""
    listed = {
        entry.pair: (entry, source)
        for source in SOURCES
        for path in files(source)
        for line in datafiles.lines(path)
        for entry in parse_line(line)
    }
    for pair, _ in read_meanings():  # to have a meaning is to be familiar
        entry, source = listed[pair]
        listed[pair] = entry._replace(familiar=True), source
    bundled = _singular_twins(listed) | listed
    return {pair: value for pair, value in bundled.items() if not decency.is_slur(*pair)}


def _singular_twins(listed: dict[Pair, tuple[Entry, str]]) -> dict[Pair, tuple[Entry, str]]:
    """Lets sport + car stand for "sports car", so that water, sport, car is not refused."""
    words = {word for pair in listed for word in pair}
    singular = {
        word: next((form for form in spelling.singulars(word) if form in words), word)
        for word in words
    }
    twins = {}
    for (first, second), (entry, source) in listed.items():
        twin = singular[first], singular[second]
        if twin not in listed and not decency.is_crude(first, second):
            twins[twin] = Entry(*twin, entry.written), source
    return twins


def digest() -> str:
    paths = (path for source in (*SOURCES, "meanings") for path in files(source))
    return datafiles.digest(paths, str(VERSION))
