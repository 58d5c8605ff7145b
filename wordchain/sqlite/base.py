"""Lets one connection at a time write, by a lock on a file beside the database.

SQLite before 3.51.3 can corrupt a WAL database when one connection commits while another
checkpoints. Checkpoints run inside commits, so a lock around every write rules that out.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from typing import Any

from django.core.files import locks
from django.db.backends.sqlite3 import base

# A lock that blocks cannot time out, so a writer asks again this often.
RETRY_SECONDS = 0.0003


class Cursor(base.SQLiteCursorWrapper):
    database: "DatabaseWrapper"

    def execute(self, query: str, params: Any = None) -> Any:
        if query.startswith("SELECT"):
            return super().execute(query, params)
        with self._writing():
            return super().execute(query, params)

    def executemany(self, query: str, param_list: Any) -> Any:
        with self._writing():
            return super().executemany(query, param_list)

    def executescript(self, script: str, /) -> Any:
        with self._writing():
            return super().executescript(script)

    def close(self) -> None:
        super().close()
        self.database.end_turn()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self.database.take_turn()
        try:
            yield
        except BaseException:
            self.database.end_turn()
            raise
        if self.description is None:  # with RETURNING it commits only when its rows are read
            self.database.end_turn()


class DatabaseWrapper(base.DatabaseWrapper):
    lock_file: FileIO | None = None
    has_turn = False

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        cursor.database = self
        return cursor

    def take_turn(self) -> None:
        """Waits for the lock as long as SQLite would wait for its own, and fails as it would."""
        if self.has_turn or self.is_in_memory_db():
            return
        self.lock_file = self.lock_file or FileIO(f"{self.settings_dict['NAME']}.lock", "a")
        deadline = time.monotonic() + self.settings_dict["OPTIONS"].get("timeout", 5)
        while not locks.lock(self.lock_file, locks.LOCK_EX | locks.LOCK_NB):
            if time.monotonic() > deadline:
                raise sqlite3.OperationalError("database is locked")
            time.sleep(RETRY_SECONDS)
        self.has_turn = True

    def end_turn(self) -> None:
        """Does nothing in the middle of a transaction."""
        if self.lock_file and self.has_turn and not self.connection.in_transaction:
            locks.unlock(self.lock_file)
            self.has_turn = False

    def commit(self) -> None:
        super().commit()
        self.end_turn()

    def rollback(self) -> None:
        super().rollback()
        self.end_turn()

    def close(self) -> None:
        super().close()
        if self.lock_file:
            self.lock_file.close()  # which unlocks it
        self.lock_file, self.has_turn = None, False
