"""A site under measurement: this checkout, or another commit. It is driven only from outside."""

import io
import os
import subprocess
import sys
import tarfile
from dataclasses import dataclass, field
from pathlib import Path

from django.utils import timezone

from puzzles.api.catalogue import PAGE_SIZE
from puzzles.rules.days import DAY

# Three moves, in every release's dictionary.
ROUTE = ("home", "base", "ball", "gown")


@dataclass(frozen=True)
class Site:
    name: str = "this tree"
    code: Path = Path()
    python: str = sys.executable
    env: dict[str, str] = field(default_factory=lambda: dict(os.environ))

    @classmethod
    def of_commit(cls, commit: str, folder: Path, **settings: str) -> "Site":
        """With the packages that it pinned."""
        archive = subprocess.run(["git", "archive", commit], capture_output=True, check=False)
        if archive.returncode:
            raise SystemExit(f"git cannot read the commit {commit}.")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        subprocess.run(
            ["make", "--silent", ".venv/.run"], cwd=folder, check=True, stdout=sys.stderr
        )
        env = {**os.environ, "WORDCHAIN_DATA_DIR": str(folder / "data"), **settings}
        return cls(commit, folder, str(folder / ".venv/bin/python"), env)

    def manage(self, *arguments: str) -> None:
        command = [self.python, "manage.py", *arguments]
        subprocess.run(command, cwd=self.code, env=self.env, check=True, stdout=subprocess.DEVNULL)

    def seed(self) -> None:
        today = timezone.localdate()
        self.manage("migrate")
        self.manage("seed_dictionary")
        # A full page of the archive.
        self.manage("seed_games", f"--start={today - PAGE_SIZE * DAY}", f"--days={PAGE_SIZE}")
        file = Path(self.env["WORDCHAIN_DATA_DIR"], "today.csv")
        row = f"{today},{ROUTE[0]},{ROUTE[-1]},{' '.join(ROUTE)}"
        file.write_text(f"date,start,end,chain\n{row}\n", encoding="utf-8")
        self.manage("seed_games", str(file))

    def grow_to(self, players: int) -> None:
        self.manage(
            "shell", "-c", f"from benchmark import population; population.grow_to({players})"
        )
