"""Lets a transaction plan before it holds up other writers.

PostgreSQL's always do. On SQLite that takes the site's own backend, `wordchain.sqlite`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection


@contextmanager
def patiently() -> Iterator[None]:
    """A transaction that starts in here lets others write until its own first write."""
    database: Any = connection
    before, database.is_patient = getattr(database, "is_patient", False), True
    try:
        yield
    finally:
        database.is_patient = before


def lock_editors() -> None:
    """What `select_for_update` on one shared row does on PostgreSQL."""
    _if_sqlite("lock_editors")


def begin_writing() -> None:
    """From here to the end of the transaction, nobody else writes to SQLite."""
    _if_sqlite("begin_writing")


def _if_sqlite(step: str) -> None:
    if hasattr(connection, step):
        with connection.wrap_database_errors:
            getattr(connection, step)()
