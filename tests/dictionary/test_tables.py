import io
import zipfile
from datetime import date, datetime

import openpyxl
import pytest

from common.tables import dates
from common.tables.limits import TableError
from common.tables.writer import write_csv
from puzzles.importing.rows import read_rows

CLEAN = "date,start,end\n2027-01-05,cow,house\n2027-01-13,café,hop\n"
EXPECTED = [(date(2027, 1, 5), "cow", "house"), (date(2027, 1, 13), "cafe", "hop")]


def with_dates(first, second):
    return CLEAN.replace("2027-01-05", f'"{first}"').replace("2027-01-13", f'"{second}"').encode()


def workbook(*, extra_xml=b""):
    book = openpyxl.Workbook()
    book.active.append(["Notes for editors"])
    sheet = book.create_sheet()
    for row in (["Our year"], [], ["Date", "From", "To"]):
        sheet.append(row)
    sheet.append([datetime.fromisoformat("2027-01-05"), "Cow", "House"])
    sheet.append([date(2027, 1, 13), "café", "hop"])
    plain, padded = io.BytesIO(), io.BytesIO()
    book.save(plain)
    with (
        zipfile.ZipFile(plain) as source,
        zipfile.ZipFile(padded, "w", zipfile.ZIP_DEFLATED) as out,
    ):
        for name in source.namelist():
            padding = extra_xml if name.endswith("sheet2.xml") else b""
            out.writestr(
                name, source.read(name).replace(b"</sheetData>", padding + b"</sheetData>")
            )
    return padded.getvalue()


def phantom_rows():
    rows = (b'<row r="%d"><c r="A%d" s="1"/></row>' % (n, n) for n in range(6, 1_000_000))
    return workbook(extra_xml=b"".join(rows))


FILES = {
    **{
        name: lambda name=name: CLEAN.encode(name)
        for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")
    },
    "semicolons": lambda: CLEAN.replace(",", ";").encode(),
    "tabs": lambda: CLEAN.replace(",", "\t").encode(),
    "sep line": lambda: ("sep=;\r\n" + CLEAN.replace(",", ";")).encode(),
    "CR": lambda: CLEAN.replace("\n", "\r").encode(),
    "title and blanks": lambda: ("Games, for 2027\n\n" + CLEAN.replace("\n", "\n,,\n")).encode(),
    "a million blank rows": lambda: (CLEAN + ",,\n" * 1_000_000).encode(),
    "natural names": lambda: (
        b"Target;Notes;Start word;DATE\n HOUSE ;a, b;Cow;5 Jan 2027\nhop;;cafe;January 13, 2027"
    ),
    "day first": lambda: with_dates("05/01/2027", "13/01/2027"),
    "month first": lambda: with_dates("1/5/27", "1/13/27"),
    "long dates": lambda: with_dates("Tuesday, 5th January 2027", "13-Jan-27"),
    "times and serials": lambda: with_dates("2027-01-05T00:00:00", "46400"),
    "workbook": workbook,
    "phantom rows": phantom_rows,
}


@pytest.mark.parametrize("name", FILES)
def test_files_as_people_save_them_read_like_a_clean_one(name):
    rows = read_rows(FILES[name]())
    assert [(row.date, row.start, row.end) for row in rows] == EXPECTED
    assert not any(row.errors for row in rows)


def test_ambiguous_dates_are_never_guessed():
    data = with_dates("03/04/2027", "04/04/2027")
    with pytest.raises(dates.AmbiguousDatesError, match="3 April 2027 or 4 March 2027"):
        read_rows(data)
    assert [read_rows(data, order)[0].date.month for order in ("dmy", "mdy")] == [4, 3]


REFUSED = {
    "empty": lambda: b"\n\n",
    "no rows": lambda: b"start,end\n",
    "No header": lambda: b"Dear editor, here are the games.",
    "not a table": lambda: b"\x89PNG\r\n\x1a\n\x00\x00",
    "old": lambda: b"\xd0\xcf\x11\xe0rest",
    "not a readable Excel": lambda: workbook()[:900],
    "larger than 20 MB": lambda: b"a" * (20 * 1024 * 1024 + 1),
    "expands": lambda: workbook(extra_xml=b" " * 210_000_000),
    "stray value": lambda: workbook(
        extra_xml=b'<row r="999999"><c r="XFD999999"><v>1</v></c></row>'
    ),
    "10 million cells": lambda: workbook(
        extra_xml=b'<row r="500000"><c r="U500000"><v>1</v></c></row>'
    ),
    "more than 500,000 rows": lambda: b"start,end\n" + b"a,b\n" * 500_001,
    "quotation mark": lambda: b'start,end,note\ncow,hop,"oops\nbell,hop,\n',
    "disagree": lambda: with_dates("13/01/2027", "01/14/2027"),
    "no column is named date": lambda: CLEAN.replace("date", "when").encode(),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(message):
    with pytest.raises(TableError, match=message):
        read_rows(REFUSED[message]())


def test_no_written_cell_is_a_formula():
    out = io.StringIO()
    write_csv(out, [["=1+1", "@x", "-a", "+b", "plain", True]])
    assert out.getvalue() == "'=1+1,'@x,'-a,'+b,plain,true\n"
