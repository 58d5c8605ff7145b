"""Writes the admin's History, for the desk and for commands alike."""

from collections.abc import Iterable
from functools import partial

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from common import bulk, progress
from dictionary.compounds.editing import Change

__all__ = ["ADDITION", "COMMANDS", "Author", "write", "write_change"]

Author = int | None  # a user's id; none for a command
COMMANDS = "(a command)"  # History needs a user. Nobody can log in as this one.
BATCH = 1000
COLUMNS = (
    *("action_time", "user_id", "content_type_id", "object_id"),
    *("object_repr", "action_flag", "change_message"),
)


def write(user: Author, rows: Iterable[Model], message: str, action: int = CHANGE) -> None:
    _write_each(user, [(row, message) for row in rows], action)


def _write_each(user: Author, rows: list[tuple[Model, str]], action: int = CHANGE) -> None:
    """Many go after the change itself, so that players can write between the batches."""
    if rows:
        user = user or User.objects.get_or_create(username=COMMANDS, is_active=False)[0].pk
        if len(rows) <= BATCH:
            _insert(user, rows, action)
        else:
            transaction.on_commit(partial(_insert, user, rows, action))


def _insert(user: int, rows: list[tuple[Model, str]], action: int) -> None:
    kind = ContentType.objects.get_for_model(rows[0][0]).pk
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    for at in progress.counted(range(0, len(rows), BATCH), "Writing History, in thousands"):
        batch = [
            (now, user, kind, str(r.pk), str(r)[:200], action, message)
            for r, message in rows[at : at + BATCH]
        ]
        bulk.insert(LogEntry, COLUMNS, batch)


def write_change(user: Author, change: Change, message: str = "") -> None:
    """The games that it altered and, with a `message`, its compounds."""
    if message:
        told = {pair: f"{message} ({note})" for pair, note in change.differences.items()}
        _write_each(user, [(c, told.get((c.first, c.second), message)) for c in change.compounds])
    for game, what in (*change.games.records, *change.journeys.records):
        write(user, [game], f"After a change to the dictionary: {what}")
