"""A program written against a release keeps working."""

import json

import pytest

from tests.processes.servers import Site
from tests.releases.freeze import RELEASES, run_script


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def records(request, tmp_path_factory):
    file = request.param / "names.json"
    today = run_script(Site(tmp_path_factory.mktemp("names")), "names", file)
    return json.loads(file.read_bytes()), today


def still_takes(released, today):
    """Whether every call that the released signature took is taken today."""
    if today is None or "exists" in (released, today):
        return today is not None
    old, new = released.split(), today.split()
    by_position = [[p.rstrip("=") for p in each if p[0] not in "*:"] for each in (old, new)]
    kept = all({p, f"{p}=", p.lstrip(":"), f"{p.strip(':=')}="} & set(new) for p in old)
    needed = (p for p in new if p[0] != "*" and not p.endswith("="))
    return (
        kept
        and by_position[1][: len(by_position[0])] == by_position[0]
        and all(p in old or f":{p}" in old for p in needed)
    )


@pytest.mark.parametrize(
    ("today", "fits"),
    [
        ("a b= :c=", True),
        ("a= b= d= :c= **more", True),
        (None, False),
        ("a :c=", False),
        ("a b :c=", False),
        ("a d= b= :c=", False),
        ("x b= :c=", False),
        ("a b= :c= :d", False),
    ],
)
def test_the_comparison_notices_a_break(today, fits):
    assert still_takes("a b= :c=", today) == fits


def test_every_name_imports_and_takes_its_arguments(records):
    released, today = (record["names"] for record in records)
    assert {n: today[n] for n in released if not still_takes(released[n], today[n])} == {}


@pytest.mark.parametrize("part", ["flags", "routes", "settings"])
def test_nothing_has_gone(records, part):
    released, today = records
    assert set(released[part]) - set(today[part]) == set()
