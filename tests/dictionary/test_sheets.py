"""Nothing in a file is dropped without a word."""

import io
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from openpyxl.utils.datetime import MAC_EPOCH

from common.tables.limits import TableError
from puzzles.importing.rows import read_games, read_rows

HEADER = ["Date", "Start", "End"]
STRICT = {
    b"http://schemas.openxmlformats.org/spreadsheetml/2006/main": b"http://purl.oclc.org/ooxml/spreadsheetml/main",
    b"http://schemas.openxmlformats.org/officeDocument/2006/relationships": b"http://purl.oclc.org/ooxml/officeDocument/relationships",
}


def workbook(sheets, *, hidden=(), **settings):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, value in settings.items():
        setattr(book, name, value)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def year():
    sheets = {
        "Read me": [["One sheet a month"]],
        "January": [HEADER, [date(2027, 1, 9), "cow", "hop"], [date(2027, 1, 10), "gun", "truck"]],
        "February": [["Target", "From", "Day"], ["pond", "bell", date(2027, 2, 1)]],
        "Ideas": [["Start", "End", "Par", "Chain"], ["hide", "dog"]],
        "Old": [HEADER, [date(2027, 3, 1), "cow", "mill"]],
    }
    return workbook(sheets, hidden=["Old"])


def test_every_sheet_is_read_or_named():
    _, rows, contents = read_games(year(), None, None)
    assert [(row.place, row.end) for row in rows][1:] == [
        ("row 3 of “January”", "truck"),
        ("row 2 of “February”", "pond"),
        ("row 2 of “Ideas”", "dog"),
    ]
    assert (contents.sheets, set(contents.skipped)) == (
        ["January", "February", "Ideas"],
        {"Read me", "Old"},
    )
    assert len(read_games(year(), None, None, ["Ideas"]).rows) == 3
    with pytest.raises(TableError, match="no sheet “ideas”"):
        read_games(year(), None, None, ["ideas"])


def test_a_formula_without_a_value_is_named_if_it_matters():
    rows = [[*HEADER, "Notes"], [date(2027, 1, 9), "cow", "hop", "=1+1"]]
    assert len(read_rows(workbook({"Year": rows}))) == 1
    with pytest.raises(TableError, match=r"Cell A3 of “Year”.*save it"):
        read_rows(workbook({"Year": [*rows, ["=A2+1", "gun", "truck"]]}))


def test_a_workbook_saved_by_libreoffice():
    """Its second date is a formula, and its sheets are January and February."""
    rows = read_rows((Path(__file__).parent / "libreoffice.xlsx").read_bytes())
    assert [(str(row.date), row.start) for row in rows] == [
        ("2027-01-09", "cow"),
        ("2027-01-10", "gun"),
        ("2027-02-01", "bell"),
    ]


def test_serials_follow_the_workbooks_own_epoch():
    rows = [HEADER, [44934, "cow", "hop"], [date(2027, 1, 10), "gun", "truck"]]
    read = read_rows(workbook({"Year": rows}, epoch=MAC_EPOCH))
    assert [row.date for row in read] == [date(2027, 1, 9), date(2027, 1, 10)]


def test_strict_ooxml():
    plain = workbook({"Year": [HEADER, [date(2027, 1, 9), "cow", "hop"]]}, iso_dates=True)
    with (
        zipfile.ZipFile(io.BytesIO(plain)) as source,
        zipfile.ZipFile(data := io.BytesIO(), "w") as out,
    ):
        for name in source.namelist():
            part = source.read(name)
            for usual, strict in STRICT.items():
                part = part.replace(usual, strict)
            out.writestr(name, part)
    assert [(row.date, row.end) for row in read_rows(data.getvalue())] == [
        (date(2027, 1, 9), "hop")
    ]


def test_a_repeated_column_is_an_error():
    with pytest.raises(TableError, match="twice: start, end"):
        read_rows(b"date,start,end,start,end\n2027-01-09,cow,hop,gun,truck\n")


def test_a_number_after_a_hash_is_a_game_and_the_rest_is_told():
    data = b"Our year\nnumber,start,end,notes\n# 1,cow,hop\n# later\n#2,gun,truck\n,,,think\n"
    _, rows, contents = read_games(data, None, None)
    assert [row.number for row in rows] == [1, 2]
    assert contents.notes == [
        "Row 1 is above the header, and is not read.",
        "Columns not read: notes.",
        "Rows that begin with # are comments, and not read: 4.",
        "There is no game in row 6.",
    ]


def test_a_value_under_no_header_is_named():
    contents = read_games(b"start,end\ncow,hop,,keep this\n", None, None).contents
    assert contents.notes == ["Cells outside the table are not read, such as D2."]
