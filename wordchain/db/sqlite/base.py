"""Lets one connection at a time write, by a lock on a file beside the database.

SQLite before 3.51.3 can corrupt a WAL database when one connection commits while another
checkpoints. Checkpoints run inside commits, so a lock around every write rules that out.
Waiting on the lock is also fairer than SQLite's own sleeping and retrying.
"""

import os
from contextlib import suppress
from io import FileIO
from typing import Any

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


class DatabaseWrapper(base.DatabaseWrapper):
    _turn: FileIO | None = None

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        cursor.database = self
        return cursor

    def take_turn(self) -> None:
        if self._turn is None and not self.is_in_memory_db():
            self._turn = FileIO(f"{self.settings_dict['NAME']}.lock", "a")
            locks.lock(self._turn, locks.LOCK_EX)

    def end_turn(self) -> None:
        """Does nothing in the middle of a transaction."""
        if self._turn and not (self.connection and self.connection.in_transaction):
            self._unlock()
            self._flush_log()

    def _unlock(self) -> None:
        if self._turn:
            self._turn.close()
            self._turn = None

    def _flush_log(self) -> None:
        """As durable as synchronous=FULL, but the next writer need not wait for the disk."""
        with suppress(FileNotFoundError), FileIO(f"{self.settings_dict['NAME']}-wal", "r+") as log:
            getattr(os, "fdatasync", os.fsync)(log.fileno())

    def commit(self) -> None:
        super().commit()
        self.end_turn()

    def rollback(self) -> None:
        super().rollback()
        self.end_turn()

    def close(self) -> None:
        super().close()
        self._unlock()
