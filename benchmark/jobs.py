"""Times what is done one at a time: starting, seeding, importing and last-letter turns."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import islice
from statistics import quantiles
from typing import Any

from django.conf import settings
from django.utils import timezone

from benchmark import server
from dictionary.compounds import store
from dictionary.models import Word
from puzzles.rules.days import DAY
from puzzles.rules.generator import MIN_PAR, PuzzleSource

ROUNDS, TURNS_EACH = 20, 25


def run(workers: int) -> None:
    for start in ("First start", "Later start"):
        began = time.perf_counter()
        with server.running(workers):
            _report_since(began, start)
    _last_letter()
    later = f"--start={timezone.localdate() + 400 * DAY}"
    _command("Generate a year", "seed_games", later)
    _command("Generate a year of Journeys", "seed_games", later, "--kind=journey")
    pairs = PuzzleSource(store.current(), random.Random(1)).pairs(MIN_PAR)  # noqa: S311
    for name, first_day, days in (("a year", 2, 365), ("ten years", 400, 3650)):
        file = settings.DATA_DIR / "games.csv"
        rows = (
            f"{timezone.localdate() + day * DAY},{start},{end}"
            for day, (start, end) in enumerate(islice(pairs, days), first_day)
        )
        file.write_text("\n".join(["date,start,end", *rows]), encoding="utf-8")
        _command(f"Import {name}", "seed_games", str(file))


def _last_letter() -> None:
    words = list(Word.objects.values_list("spelling", flat=True))
    turns = []
    with server.running(workers=1) as (port, pid), _player(port) as post:
        before = server.worker_megabytes(pid)
        for _ in range(ROUNDS):
            reply = post("/lastletter/rounds", {})
            path = f"/lastletter/rounds/{reply['id']}/messages"
            for _ in range(TURNS_EACH):
                word = random.choice([w for w in words if w[0] == reply["letter"]])  # noqa: S311
                began = time.perf_counter()
                reply = post(path, {"text": word})
                turns.append(1000 * (time.perf_counter() - began))
        added = server.worker_megabytes(pid) - before
    percentiles = quantiles(turns, n=100)
    print(f"Last-letter turn: median {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms")
    print(f"Last-letter memory: {added:.0f} MB more in a worker")


@contextmanager
def _player(port: int) -> Iterator[Any]:
    headers = {"Content-Type": "application/json"}

    def post(path: str, body: object) -> Any:
        connection.request("POST", path, json.dumps(body), headers)
        response = connection.getresponse()
        headers["Cookie"] = response.headers["Set-Cookie"].partition(";")[0]
        return json.load(response)

    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        yield post


def _command(name: str, *arguments: str) -> None:
    began = time.perf_counter()
    subprocess.run([sys.executable, "manage.py", *arguments], check=True, stdout=subprocess.DEVNULL)
    _report_since(began, name)


def _report_since(began: float, name: str) -> None:
    print(f"{name}: {time.perf_counter() - began:.1f} s", flush=True)
