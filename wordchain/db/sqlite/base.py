"""Lets one connection at a time write, by a lock on a file beside the database.

SQLite before 3.51.3 can corrupt a WAL database when one connection commits while another
checkpoints. Checkpoints run inside commits, so a lock around every write rules that out.
Waiting on the lock is also fairer than SQLite's own sleeping and retrying.
"""

import os
from contextlib import suppress
from io import FileIO
from typing import Any, ClassVar

from django.core.files import locks
from django.db.backends.sqlite3 import base


class Cursor(base.SQLiteCursorWrapper):
    database: "DatabaseWrapper"

    def execute(self, query: str, params: Any = None) -> Any:
        if query.startswith("SELECT"):
            return super().execute(query, params)
        self.database.take_turn()
        try:
            return super().execute(query, params)
        finally:
            if " RETURNING " not in query:  # which commits only when its rows have been read
                self.database.end_turn()

    def close(self) -> None:
        super().close()
        self.database.end_turn()


class PreparedCursor(Cursor):
    """For the few statements that requests repeat. SQLite keeps their plans by itself."""

    _converted: ClassVar[dict[str, str]] = {}

    def convert_query(self, query: str, *, param_names: None = None) -> str:
        if query not in self._converted:
            self._converted[query] = super().convert_query(query)
        return self._converted[query]


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._files: dict[str, FileIO] = {}

    def init_connection_state(self) -> None:
        super().init_connection_state()
        self._prepared: PreparedCursor = self.connection.cursor(factory=PreparedCursor)
        self._prepared.database = self

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        cursor.database = self
        return cursor

    def run_prepared(self, sql: str, values: list[Any]) -> list[Any]:
        """Returns the rows of a statement that requests repeat."""
        self.ensure_connection()
        try:
            with self.wrap_database_errors:
                self._prepare_cursor(self._prepared).execute(sql, values)  # type: ignore[attr-defined]
                return self._prepared.fetchall()
        finally:
            self.end_turn()

    def take_turn(self) -> None:
        if not self._has_turn and not self.is_in_memory_db():
            locks.lock(self._file(".lock", "a"), locks.LOCK_EX)
            self._has_turn = True

    def end_turn(self) -> None:
        """Does nothing in the middle of a transaction."""
        if self._has_turn and not (self.connection and self.connection.in_transaction):
            self._unlock()
            self._flush_log()

    def _unlock(self) -> None:
        if self._has_turn:
            locks.unlock(self._files[".lock"])
            self._has_turn = False

    def _flush_log(self) -> None:
        """As durable as synchronous=FULL, but the next writer need not wait for the disk."""
        with suppress(FileNotFoundError):
            getattr(os, "fdatasync", os.fsync)(self._file("-wal", "r+").fileno())

    def _file(self, suffix: str, mode: str) -> FileIO:
        """Stays open as long as the connection, during which SQLite keeps the same log."""
        if suffix not in self._files:
            self._files[suffix] = FileIO(f"{self.settings_dict['NAME']}{suffix}", mode)
        return self._files[suffix]

    def commit(self) -> None:
        super().commit()
        self.end_turn()

    def rollback(self) -> None:
        super().rollback()
        self.end_turn()

    def close(self) -> None:
        super().close()
        self._unlock()
        while self._files:
            self._files.popitem()[1].close()
