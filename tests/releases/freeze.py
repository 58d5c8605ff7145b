"""Records what a release stored and what it exported, using that release's own code.

Example: python -m tests.releases.freeze 758e7ec release_1
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from tests.processes.servers import ROOT, Postgres, Site

HERE = Path(__file__).parent
RELEASES = sorted(HERE.glob("release_*"))


def run_script(site, name, *arguments):
    """Runs one of this folder's scripts in the site's code, and returns the JSON that it prints."""
    command = [sys.executable, "-P", HERE / "scripts" / f"{name}.py", *arguments]
    env = site.env | {"PYTHONPATH": str(site.code)}
    return json.loads(subprocess.check_output(command, env=env))


def freeze(commit, target, cleanup):
    scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
    subprocess.run(["git", "archive", "-o", scratch / "code.zip", commit], cwd=ROOT, check=True)
    shutil.unpack_archive(scratch / "code.zip", scratch / "code")
    target.mkdir()

    def write(name, text):
        (target / name).write_text(text + "\n", encoding="utf-8")

    site = Site(scratch / "sqlite", code=scratch / "code")
    record = run_script(site, "names")
    # Without the names that are only type annotations.
    record["names"] = {name: shape for name, shape in record["names"].items() if shape is not None}
    write("names.json", json.dumps(record, indent=1))
    write("cookies.json", json.dumps(run_script(site, "play"), indent=1))
    write("answers.json", json.dumps(run_script(site, "ask", target / "cookies.json"), indent=1))
    shutil.copy(site.folder / "secret_key", target)
    site.manage("backup", target / "backup.zip")
    with closing(sqlite3.connect(site.folder / "wordchain.sqlite3")) as database:
        write("sqlite.sql", "\n".join(database.iterdump()))

    postgres = Postgres()
    cleanup.callback(shutil.rmtree, postgres.folder)
    postgres.start()
    cleanup.callback(postgres.stop)
    url = postgres.create("frozen")
    Site(scratch / "postgresql", url, code=site.code).manage("restore", target / "backup.zip")
    options = ["--inserts", "--no-owner", "--exclude-table-data=dictionary_(word|pronunciation)"]
    dump = subprocess.check_output(["pg_dump", *options, url], encoding="utf-8")
    statements = (line for line in dump.splitlines() if line and not line.startswith(("--", "\\")))
    write("postgresql.sql", "\n".join(statements))


if __name__ == "__main__":
    with ExitStack() as stack:
        freeze(sys.argv[1], HERE / sys.argv[2], stack)
