"""Seeds a site, serves it, and prints each route's speed at two sizes."""

import time
import uuid
from statistics import median

from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts.identity import COOKIE_NAME, Visitor
from benchmark import population, server
from benchmark.load import Route, measure
from dictionary.compounds import seeding
from puzzles.api.catalogue import PAGE_SIZE
from puzzles.models import Game
from puzzles.rules.days import DAY
from wordchain import bootstrap

ROUNDS = 5


def run(*, players: int, seconds: int, workers: int, gunicorn: bool) -> None:
    call_command("migrate", verbosity=0)
    seeding.load_bundle()
    first_day = timezone.localdate() - PAGE_SIZE * DAY  # so that the archive's page is full
    call_command("seed_games", start=first_day, days=PAGE_SIZE + 1, seed=1)
    bootstrap.prepare(lambda line: None)
    routes = _routes()

    with server.running(workers, gunicorn=gunicorn) as (port, pid):
        time.sleep(5)  # until every worker is warm
        for size in (players // 10, players):
            population.grow_to(size)
            print(f"\n{size:,} players, {size * population.GAMES_EACH:,} solutions")
            print(f"{'route':24}{'requests/s':>12}{'of empty':>10}{'p99 ms':>9}{'stolen':>8}")
            # The routes take turns, so that a noisy moment spoils no ratio.
            rounds = [
                {n: measure(port, r, seconds) for n, r in routes.items()} for _ in range(ROUNDS)
            ]
            for name in routes:
                rate = median(speeds[name].rate for speeds in rounds)
                ratio = median(speeds[name].rate / speeds["empty view"].rate for speeds in rounds)
                p99 = median(speeds[name].p99_ms for speeds in rounds)
                stolen = median(speeds[name].stolen for speeds in rounds)
                print(f"{name:24}{rate:12,.0f}{ratio:10.3f}{p99:9.1f}{stolen:8.0%}", flush=True)
        print(f"\nLargest worker: {server.worker_megabytes(pid):.0f} MB resident")


def _routes() -> dict[str, Route]:
    game = Game.objects.get(date=timezone.localdate())
    cookie = _cookie()
    Client(headers={"Cookie": cookie}).put("/soln", {"chain": game.route}, "application/json")
    return {
        "empty view": Route("/empty"),
        "GET /game": Route("/game?tz=UTC"),
        "GET /q": Route("/q?w[]=cow&w[]=bell"),
        "GET /stats": Route("/stats", cookie=cookie),
        "GET /progress": Route("/progress", cookie=cookie),
        "GET /review": Route("/review", cookie=cookie),
        "GET /games": Route("/games", cookie=cookie),
        "POST /chain": Route(
            "/chain", "POST", {"chain": game.route[:2], "game": game.number}, cookie
        ),
        "PUT /soln, new player": Route("/soln", "PUT", {"chain": game.route}),
        "PUT /soln, new cookie": Route("/soln", "PUT", {"chain": game.route}, new_cookie=_cookie),
    }


def _cookie() -> str:
    return f"{COOKIE_NAME}={Visitor(uuid.uuid4()).cookie_value()}"
