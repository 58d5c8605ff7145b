"""Inserts rows exactly as given, and several times faster than `bulk_create`."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

BATCH = 5000  # rows held in memory at once


def insert(model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The values must already be as the database takes them."""
    quote = connection.ops.quote_name
    target = f"{quote(model._meta.db_table)} ({', '.join(map(quote, columns))})"
    write = _copy if connection.vendor == "postgresql" else _insert
    remaining = iter(rows)
    while batch := list(islice(remaining, BATCH)):
        write(target, batch)


def analyze(model: type[Model]) -> None:
    """Until PostgreSQL has sampled a refilled table, it reads all of it to find a few rows."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {connection.ops.quote_name(model._meta.db_table)}")


def _copy(target: str, batch: list[Sequence[Any]]) -> None:
    with (
        connection.wrap_database_errors,
        connection.cursor() as cursor,
        cursor.copy(f"COPY {target} FROM STDIN") as copy,
    ):
        for row in batch:
            copy.write_row(row)


def _insert(target: str, batch: list[Sequence[Any]]) -> None:
    placeholders = ", ".join(["%s"] * len(batch[0]))
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {target} VALUES ({placeholders})", batch)  # noqa: S608
