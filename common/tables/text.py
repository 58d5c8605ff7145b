"""Delimited text: CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator

import charset_normalizer

from common.tables.limits import TableError

DELIMITERS = ",;\t|"
# Without a list, short Western files are taken for Central European ones.
ENCODINGS = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "cp1252"]
SEP_LINE = re.compile(r'"?sep=(.)"?[ ,;\t]*(?=\n)', re.IGNORECASE)
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
NOT_A_TABLE = "This is not a table. Save it as CSV or as an Excel workbook (.xlsx)."


def decode(data: bytes) -> str:
    match = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()
    text = str(match).rstrip("\x1a\0")  # old tools mark the end of a file
    if match is None or CONTROL_CHARACTER.search(text) or text.startswith("%PDF"):
        raise TableError(NOT_A_TABLE)
    return re.sub(r"\r+\n|\r", "\n", text)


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
