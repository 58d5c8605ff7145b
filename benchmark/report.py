"""Seeds a site, serves it, and prints each route's speed at two sizes."""

import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from statistics import median

from django.conf import settings

from benchmark import population, proxy, routes, server
from benchmark.load import Route, Speed, Visit, measure
from benchmark.sites import Site

ROUNDS = 3

Rounds = dict[str, list[Speed]]


def run(
    *,
    players: int,
    seconds: int,
    workers: int,
    gunicorn: bool,
    beside: str | None = None,
    beside_database_url: str = "",
    beside_redis_url: str = "",
) -> None:
    sites = [Site()]
    if beside:
        servers = {"DATABASE_URL": beside_database_url, "REDIS_URL": beside_redis_url}
        sites.append(Site.of_commit(beside, settings.DATA_DIR / "beside", **servers))
    with ExitStack() as stack:
        pids = {}
        for site in sites:
            site.seed()
            port, pid = stack.enter_context(server.running(workers, gunicorn=gunicorn, site=site))
            pids[port] = pid
        time.sleep(5)  # until every worker is warm
        loads = {port: routes.of(port) for port in pids}
        for size in (players // 10, players):
            for site in sites:
                site.grow_to(size)
            print(f"\n{size:,} players, {size * population.GAMES_EACH:,} solutions")
            _print(_take_turns(loads, seconds), beside)
        for site, pid in zip(sites, pids.values(), strict=True):
            print(f"Largest worker of {site.name}: {server.worker_megabytes(pid):.0f} MB resident")


def through_nginx(workers: int, seconds: int) -> None:
    """Two routes that it caches and one that it does not, over HTTPS, beside the bare site."""
    Site().seed()
    with server.running(workers) as (port, _), proxy.running(port) as secure:
        time.sleep(5)
        wanted = (routes.EMPTY, "GET /game", "GET /q", "GET /stats")
        bare = {name: load for name, load in routes.of(port).items() if name in wanted}
        proxied: dict[str, Route | Visit] = {
            name: replace(load, scheme="https")
            for name, load in bare.items()
            if isinstance(load, Route)
        }
        _print(_take_turns({secure: proxied, port: bare}, seconds), "no proxy")


def _take_turns(loads: dict[int, dict[str, Route | Visit]], seconds: int) -> list[Rounds]:
    """Routes and sites alternate, so that a noisy moment spoils no ratio."""
    speeds: dict[int, Rounds] = {port: defaultdict(list) for port in loads}
    for name in [*next(iter(loads.values()))] * ROUNDS:
        for port, load in loads.items():
            if name in load:
                speeds[port][name].append(measure(port, load[name], seconds))
    return list(speeds.values())


def _print(sites: list[Rounds], beside: str | None) -> None:
    own, *others = sites
    header = f"{'route':24}{'a second':>10}{'of empty':>10}{'p99 ms':>9}{'stolen':>8}"
    print(header + (f"{beside[:9]:>10}{'of that':>9}" if beside else ""))
    for name, speeds in own.items():
        line = f"{name:24}{_rate(speeds):10,.0f}{_ratio(speeds, own[routes.EMPTY]):10.3f}"
        line += f"{median(s.p99_ms for s in speeds):9.1f}{median(s.stolen for s in speeds):8.0%}"
        for other in (other for other in others if name in other):
            line += f"{_rate(other[name]):10,.0f}{_ratio(speeds, other[name]):9.2f}"
        print(line, flush=True)


def _rate(speeds: list[Speed]) -> float:
    return median(speed.rate for speed in speeds)


def _ratio(speeds: list[Speed], others: list[Speed]) -> float:
    return median(a.rate / b.rate for a, b in zip(speeds, others, strict=True))
