"""How long players wait while an editor or an operator works on the same site."""

import json
import random
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle, islice, product
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.utils import timezone

from benchmark import server
from benchmark.editor import Editor, Fields
from benchmark.sites import ROUTE, Site
from dictionary.compounds import store
from puzzles.rules.days import DAY
from puzzles.rules.generator import MIN_PAR, PuzzleSource

GAMES, COMPOUNDS = 17_000, 148_500
PLAYERS, PAUSE_SECONDS = 4, 0.02
SETTLE_SECONDS = 3  # for the workers to follow a change
COMPOUND, GAME = "/admin/dictionary/compound/", "/admin/puzzles/game/"


def run(workers: int) -> None:
    site = Site()
    site.seed()
    User.objects.create_superuser("benchmark", password=settings.SECRET_KEY)
    with server.running(workers) as (port, _):
        time.sleep(SETTLE_SECONDS)
        print(f"{'while':52}{'took s':>8}{'read s':>8}{'write s':>9}")
        editor = Editor(port, "benchmark", settings.SECRET_KEY)
        for name, work in _works(editor, site):
            took, reads, writes = _beside_players(port, work)
            print(f"{name:52}{took:8.1f}{max(reads):8.2f}{max(writes):9.2f}", flush=True)


def _works(editor: Editor, site: Site) -> Iterator[tuple[str, Callable[[], object]]]:
    def saved(page: str) -> None:
        if 'class="success"' not in page and 'class="info"' not in page:
            raise SystemExit(f"The admin did not save:\n{re.sub(r'<[^>]+>', '', page)[-1500:]}")

    yield "nobody else works", lambda: None
    yield (
        "admin: add a compound",
        lambda: saved(editor.post(f"{COMPOUND}add/", first="zebra", second="piano")),
    )
    yield "admin: export the dictionary", lambda: editor.get(f"{COMPOUND}export/")
    yield "command: export the dictionary", lambda: site.manage("export_dictionary")
    one = _file("one.csv", ["zebra,violin"])
    yield "command: add a compound", lambda: site.manage("seed_dictionary", str(one))
    every = {"action": "mark_familiar", "select_across": 1, "index": 0, "_selected_action": 1}
    yield "admin: re-tier every compound", lambda: saved(editor.post(COMPOUND, **every))

    for way, letter in (("admin", "q"), ("command", "x")):
        halves = [f"{letter}z{a}{b}" for a, b in product("bcdfghjklmnpqrtvwxyz", repeat=2)]
        file = _file(
            "compounds.csv", list(map(",".join, islice(product(halves, halves), COMPOUNDS)))
        )
        name = f"{way}: import {COMPOUNDS:,} compounds"
        if way == "admin":
            path = f"{COMPOUND}import/"
            yield name, lambda: saved(editor.post(path, **editor.preview(path, file)))  # noqa: B023
        else:
            yield name, lambda: site.manage("seed_dictionary", str(file))  # noqa: B023

    pairs = list(islice(PuzzleSource(store.latest(), random.Random(1)).pairs(MIN_PAR), 2000))  # noqa: S311
    today, confirming = timezone.localdate(), Fields()
    rows = (f"{today + (day + 2) * DAY},{a},{b}" for day, (a, b) in zip(range(GAMES), cycle(pairs)))
    games, path = _file("games.csv", ["date,start,end", *rows]), f"{GAME}import/"
    yield (
        f"command: preview {GAMES:,} games",
        lambda: site.manage("seed_games", str(games), "--dry-run"),
    )
    yield f"admin: preview {GAMES:,} games", lambda: confirming.update(editor.preview(path, games))
    yield f"admin: import {GAMES:,} games", lambda: saved(editor.post(path, **confirming))


def _beside_players(
    port: int, work: Callable[[], object]
) -> tuple[float, list[float], list[float]]:
    """How long the work took, and each read and write that players made meanwhile."""
    done, reads, writes = threading.Event(), list[float](), list[float]()
    solve = json.dumps({"chain": ROUTE})
    asks = [(reads, "GET", path, None) for path in ("/game", "/q?w[]=cow&w[]=bell", "/games")]

    def play(steps: list[tuple[list[float], str, str, str | None]]) -> None:
        for waits, method, path, body in cycle(steps):
            with closing(HTTPConnection("127.0.0.1", port)) as connection:
                began = time.perf_counter()
                connection.request(method, path, body, {"Content-Type": "application/json"})
                is_answered = connection.getresponse().status == 200
                waits.append(time.perf_counter() - began if is_answered else float("inf"))
            if done.wait(PAUSE_SECONDS):
                return

    roles = [asks, [(writes, "PUT", "/soln", solve)]] * (PLAYERS // 2)
    players = [threading.Thread(target=play, args=[role]) for role in roles]
    for player in players:
        player.start()
    try:
        began = time.perf_counter()
        work()
        took = time.perf_counter() - began
        time.sleep(SETTLE_SECONDS)
    finally:
        done.set()
        for player in players:
            player.join()
    return took, reads, writes


def _file(name: str, lines: list[str]) -> Path:
    path = Path(settings.DATA_DIR, name)
    path.write_text("\n".join(lines), encoding="utf-8")
    return path
