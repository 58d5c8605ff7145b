"""Prometheus metrics. Each process counts in files of its own, and `serve` sums them."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"  # the library reads it as it is imported
SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
PARTS = ("database", "dictionary", "redis", "storage", "today")


class Meters(NamedTuple):
    requests: Any
    errors: Any
    latency: Any
    days: Any
    parts: Any


def is_on() -> bool:
    return FOLDER_VARIABLE in os.environ


def serve(address: str, port: int, folder: str) -> None:
    """Call it before the workers start. Raises OSError if the port cannot be had."""
    os.environ[FOLDER_VARIABLE] = folder
    from prometheus_client import CollectorRegistry, multiprocess, start_http_server  # noqa: PLC0415

    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    start_http_server(port, address, registry)


def note_request(method: str, route: str, status: int, seconds: float) -> None:
    _meters().requests.labels(method, route, status).inc()
    _meters().latency.labels(route).observe(seconds)
    _meters().errors.labels(route).inc(status >= 500)


def note_health(report: Mapping[str, Any]) -> None:
    if report["database"] == "ok":
        _meters().days.set(report["days_scheduled"])
    for part in PARTS:
        if report[part] != "off":
            _meters().parts.labels(part).set(report[part] == "ok")


@cache
def _meters() -> Meters:
    from prometheus_client import Counter, Gauge, Histogram  # noqa: PLC0415

    latest: dict[str, Any] = {"multiprocess_mode": "mostrecent"}
    return Meters(
        Counter("wordchain_requests", "Requests answered.", ("method", "route", "status")),
        Counter("wordchain_errors", "Requests answered with a 5xx.", ("route",)),
        Histogram("wordchain_request_seconds", "Waiting included.", ("route",), buckets=SECONDS),
        Gauge("wordchain_days_scheduled", "Daily games dated today or later.", **latest),
        Gauge("wordchain_part_ok", "1 while /healthz calls the part ok.", ("part",), **latest),
    )
