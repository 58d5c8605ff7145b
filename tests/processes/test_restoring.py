"""A restore that fails leaves the site exactly as it was."""

import json
import zipfile
from contextlib import closing

from tests.releases.freeze import RELEASES
from tests.releases.test_stored import stored_by

BACKUP = RELEASES[0] / "backup.zip"


def altered(path, **files):
    """The released backup with some files replaced, or left out if they are None."""
    with zipfile.ZipFile(BACKUP) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            if (data := files.get(name.partition(".")[0], old.read(name))) is not None:
                new.writestr(name, data)
    return path


def everything(site):
    tables = (
        "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        if site.database_url
        else "SELECT name FROM sqlite_master WHERE type = 'table'"
    )
    with closing(site.connect()) as database:
        rows = {
            name: sorted(map(repr, database.execute(f"SELECT * FROM {name}")))
            for (name,) in database.execute(tables).fetchall()
        }
    return rows, (site.folder / "secret_key").read_bytes()


def test_a_failed_restore_changes_nothing(new_site, kind, tmp_path):
    site = stored_by(RELEASES[0], new_site(kind, empty=True), kind)
    site.manage("migrate")
    before = everything(site)
    with zipfile.ZipFile(BACKUP) as backup:
        manifest = json.loads(backup.read("manifest.json"))
        no_players = backup.read("accounts_player.jsonl").splitlines()[0]
    older = [step for step in manifest["migrations"] if step[0] != "lastletter"]
    older_manifest = json.dumps({**manifest, "migrations": older, "secret_keys": ["k" * 50]})

    for files, reason in (
        ({"manifest": older_manifest, "puzzles_solution": None}, "lacks the table"),
        ({"accounts_player": no_players}, "not a whole Word Chain backup"),
    ):
        file = altered(tmp_path / "bad.zip", **files)
        output = site.manage("restore", file, "--replace", status=1)
        assert reason in output and "The site is as it was" in output
        assert everything(site) == before
