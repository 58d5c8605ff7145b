"""What a release stored opens whole. `freeze.py` made the records, with that release's code."""

import json
import shutil
from contextlib import closing

import pytest

from tests.processes.servers import Browser
from tests.releases.freeze import RELEASES, run_script

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def shaped_like(released, today):
    """Today's answer without the fields that have been added since."""
    if isinstance(released, dict) and isinstance(today, dict):
        return {key: shaped_like(released[key], today[key]) for key in released if key in today}
    if isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        return list(map(shaped_like, released, today))
    return today


def assert_whole(site, release):
    released = json.loads((release / "answers.json").read_bytes())
    today = run_script(site, "ask", release / "cookies.json")
    # Editors may have been given more to edit since, but never less.
    had, has = (each["rows"]["auth.group 1"].pop("permissions") for each in (released, today))
    assert [permission for permission in had if permission not in has] == []
    assert shaped_like(released, today) == released


def stored_by(release, site, kind):
    site.folder.mkdir()
    shutil.copy(release / "secret_key", site.folder)
    dump = (release / f"{kind}.sql").read_text(encoding="utf-8")
    with closing(site.connect()) as database:
        (database.executescript if kind == "sqlite" else database.execute)(dump)
    return site


def test_its_database_opens_whole(release, new_site, kind):
    site = stored_by(release, new_site(kind, empty=True), kind)
    site.manage("migrate")
    assert_whole(site, release)


def test_its_backup_opens_whole(release, new_site, kind):
    site = stored_by(release, new_site(kind, empty=True), kind)
    site.manage("migrate")
    site.query("DELETE FROM puzzles_solution RETURNING id")
    (site.folder / "secret_key").unlink()
    site.manage("restore", release / "backup.zip", "--replace")
    assert_whole(site, release)


def test_an_upgrade_keeps_players_and_editors_work(release, new_site, kind):
    site = stored_by(release, new_site(kind, empty=True), kind).start()
    cookie = json.loads((release / "cookies.json").read_bytes())["merged"]
    player = Browser(site, f"wordchain_player={cookie}")
    assert player.solved() == 2
    counted = site.query("SELECT count(*) FROM puzzles_solution WHERE counted")
    assert site.query("SELECT sum(players) FROM puzzles_routetally") == counted != [(0,)]
    met = player.request("GET", "/lastletter/words")[1]["words"]
    assert [each["word"] for each in met] == ["downtown", "yard", "security"]
    pairs = [("zebra", "robot"), ("cow", "pat"), ("coffee", "table")]
    assert [player.links(*pair) for pair in pairs] == [True, False, True]
    assert "cow,boy,cowboy,false" in site.manage("export_dictionary")
    assert ",2026-12-10,cow,pond," in site.manage("export_games")
