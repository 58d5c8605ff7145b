"""Writes the admin's History, for the desk and for commands alike."""

from collections.abc import Iterable

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth.models import User
from django.db.models import Model

from dictionary.compounds.editing import Change

__all__ = ["ADDITION", "COMMANDS", "Author", "write", "write_change"]

Author = int | None  # a user's id; none for a command
COMMANDS = "(a command)"  # History needs a user. Nobody can log in as this one.


def write(user: Author, rows: Iterable[Model], message: str, action: int = CHANGE) -> None:
    if rows := list(rows):
        user = user or User.objects.get_or_create(username=COMMANDS, is_active=False)[0].pk
        LogEntry.objects.log_actions(user, rows, action, message)


def write_change(user: Author, change: Change, message: str = "") -> None:
    """The games that it altered and, with a `message`, its compounds."""
    if message:
        write(user, change.compounds, message)
    for game, what in (*change.games.records, *change.journeys.records):
        write(user, [game], f"After a change to the dictionary: {what}")
