"""Delimited text: CSV and TSV."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from common.tables.limits import TableError

DELIMITERS = ",;\t|"
BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like the next one
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
SEP_LINE = re.compile(r'"?sep=(.)"?[ ,;\t]*(?=\n)', re.IGNORECASE)
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
NOT_A_TABLE = "This is not a table. Save it as CSV or as an Excel workbook (.xlsx)."


def decode(data: bytes) -> str:
    encodings = [name for bom, name in BOMS if data.startswith(bom)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding).rstrip("\x1a\0")  # old tools mark the end of a file
        except UnicodeDecodeError:
            continue
        if not CONTROL_CHARACTER.search(text) and not text.startswith("%PDF"):
            return re.sub(r"\r+\n|\r", "\n", text)
    raise TableError(NOT_A_TABLE)


def readings(data: bytes) -> Iterator[Iterator[list[str]]]:
    """The rows under each delimiter that the file might use."""
    text = decode(data)
    if declared := SEP_LINE.match(text):
        yield _rows(text[declared.end() :], declared[1])
    else:
        used = [delimiter for delimiter in DELIMITERS if delimiter in text]
        yield from (_rows(text, delimiter) for delimiter in used or ",")


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    text = re.sub(rf'" +(?={re.escape(delimiter)}|\n|$)', '"', text)
    number = 0
    try:
        # Strict, or an unclosed quote would silently swallow the rows below it.
        rows = csv.reader(
            io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        for row in rows:
            number += 1
            yield row
    except (csv.Error, ValueError):
        raise TableError(
            f'Row {number + 1} cannot be read: it has a stray quotation mark (") or a huge cell.'
        ) from None
