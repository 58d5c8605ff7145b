"""What a workbook holds that its reader does not report."""

import io
import posixpath
from collections.abc import Iterator
from xml.etree import ElementTree as ET
from zipfile import ZipFile

WORKBOOK = "xl/workbook.xml"


def counts_from_1904(archive: ZipFile) -> bool:
    settings = _parse(archive, WORKBOOK).find("{*}workbookPr")
    return settings is not None and settings.get("date1904") in {"1", "true"}


def uncalculated(archive: ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    """The row and column, from 0, of each formula that has no stored value."""
    data = archive.read(_part_of(archive, sheet))
    if b"f>" not in data:
        return  # parsing a million rows to find no formula would take seconds
    for _, node in ET.iterparse(io.BytesIO(data)):  # noqa: S314 (expat bounds its entities)
        if node.tag.endswith("}row"):
            for cell in node.iterfind("{*}c[{*}f]"):
                if not cell.findtext("{*}v") and cell.get("t") != "str":
                    yield _position(cell.get("r", "A1"))
            node.clear()


def reference(row: int, column: int) -> str:
    """Such as B3."""
    before, letter = divmod(column, 26)
    return f"{chr(ord('@') + before) if before else ''}{chr(ord('A') + letter)}{row + 1}"


def _position(name: str) -> tuple[int, int]:
    letters = name.rstrip("0123456789")
    column = sum((ord(letter) - ord("@")) * 26**n for n, letter in enumerate(reversed(letters)))
    return int(name.removeprefix(letters)) - 1, column - 1


def _part_of(archive: ZipFile, sheet: str) -> str:
    nodes = _parse(archive, WORKBOOK).iterfind("{*}sheets/{*}sheet")
    (named,) = (node for node in nodes if node.get("name") == sheet)
    (link,) = (value for name, value in named.items() if name.endswith("}id"))
    links = _parse(archive, "xl/_rels/workbook.xml.rels")
    (target,) = (node.get("Target", "") for node in links if node.get("Id") == link)
    return posixpath.join("/xl", target).lstrip("/")


def _parse(archive: ZipFile, part: str) -> ET.Element:
    return ET.fromstring(archive.read(part))  # noqa: S314 (as above)
