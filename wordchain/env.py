"""Typed environment variables. A bad value stops the start, with a hint."""

import hashlib
import os
import re
import socket
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.utils.module_loading import import_string

SWITCHES = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def items(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    value = text(name, str(default)).lower()
    if value not in SWITCHES:
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to on or off.")
    return SWITCHES[value]


def count(name: str, *, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to a whole number, such as 1.")
    return int(value)


def time_zone(name: str) -> str:
    value = text(name, "UTC")
    try:
        ZoneInfo(value)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"{name} is {value!r}. Set it to an IANA name, such as Europe/London."
        ) from None
    return value


def host(name: str) -> str:
    value = text(name).lower()
    if value and not re.fullmatch(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d+)?", value):
        raise ImproperlyConfigured(f"{name} is {value!r}. Give a host alone, such as example.com.")
    return value


def origins(name: str) -> list[str]:
    values = items(name)
    for value in values:
        if not re.fullmatch(r"https?://[^/*]+", value):
            raise ImproperlyConfigured(
                f"{name} holds {value!r}. List origins with no path, such as https://example.com."
            )
    return values


def redis_url(name: str) -> str:
    value = text(name)
    if value and not value.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured(f"{name} must look like redis://host:6379/0.")
    return value


def database(name: str, *, default_file: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": default_file}
    hint = f"{name} must look like postgres://user:password@host:5432/name or sqlite:///file."
    if url := text(name):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            raise ImproperlyConfigured(hint) from None

    given = config.get("OPTIONS", {})
    if config["ENGINE"].endswith("postgresql"):
        # Giving up early on reconnecting lets the next request try afresh, without a back-off.
        pool: dict[str, Any] = {"min_size": 1, "max_size": 4, "timeout": 2, "reconnect_timeout": 1}
        pool["connection_class"] = import_string("wordchain.postgres.Connection")
        # PgBouncer may give each statement outside a transaction another session.
        config |= {"CONN_HEALTH_CHECKS": True, "DISABLE_SERVER_SIDE_CURSORS": True}
        config["OPTIONS"] = {"pool": pool, "connect_timeout": 3, **given}
    elif config["ENGINE"].endswith("sqlite3"):
        config |= {"ENGINE": "wordchain.sqlite", "CONN_MAX_AGE": None}
        config["OPTIONS"] = {
            # Writers queue for the lock at BEGIN; otherwise they fail when two meet.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL puts each commit on disk before it is acknowledged.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            **given,
        }
    else:
        raise ImproperlyConfigured(hint)
    return config


def fingerprint(database: dict[str, Any]) -> str:
    """Tells this site's database from another's."""
    is_file = database["ENGINE"].endswith("sqlite")
    where = socket.gethostname() if is_file else f"{database['HOST']}:{database['PORT'] or 5432}"
    return hashlib.sha256(f"{where}/{database['NAME']}".encode()).hexdigest()[:8]
