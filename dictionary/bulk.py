"""Inserts rows exactly as given, and several times faster than `bulk_create`."""

from collections.abc import Iterable, Sequence
from itertools import islice

from django.db import connection
from django.db.models import Model

BATCH = 500  # rows a statement; SQLite allows 32,766 parameters


def insert(model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The values must already be as the database takes them."""
    quote = connection.ops.quote_name
    head = f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(map(quote, columns))}) VALUES "  # noqa: S608 (no user's text)
    placeholders = f"({', '.join(['%s'] * len(columns))})"
    remaining = iter(rows)
    with connection.cursor() as cursor:
        while batch := list(islice(remaining, BATCH)):
            values = [value for row in batch for value in row]
            cursor.execute(head + ", ".join([placeholders] * len(batch)), values)  # type: ignore[arg-type]
