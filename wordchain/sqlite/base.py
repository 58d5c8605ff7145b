"""Lets one connection at a time write, by a lock on a file beside the database.

SQLite before 3.51.3 can corrupt a WAL database when one connection commits while another
checkpoints. Checkpoints run inside commits, so a lock around every write rules that out.

An editor's transaction plans for seconds before it writes. So it is *patient*: it keeps other
editors out by a second lock, and begins in earnest only at its first write, as on PostgreSQL.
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
EDITORS_WAIT_SECONDS = 600
BOOKKEEPING = ("SAVEPOINT", "RELEASE SAVEPOINT", "ROLLBACK TO SAVEPOINT")


class Cursor(base.SQLiteCursorWrapper):
    database: "DatabaseWrapper"

    def execute(self, query: str, params: Any = None) -> Any:
        if query.startswith("SELECT"):
            return super().execute(query, params)
        if self.database.postpones(query):
            return self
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
        try:
            self.database.begin_writing()
            yield
        except BaseException:
            self.database.end_turn()
            raise
        if self.description is None:  # with RETURNING it commits only when its rows are read
            self.database.end_turn()


class DatabaseWrapper(base.DatabaseWrapper):
    lock_file: FileIO | None = None
    editors_file: FileIO | None = None
    has_turn = False
    is_patient = False
    postponed: list[str] | None = None  # the statements of a transaction that has yet to write

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        cursor.database = self
        return cursor

    def take_turn(self) -> None:
        """Waits for the lock as long as SQLite would wait for its own, and fails as it would."""
        if self.has_turn or self.is_in_memory_db():
            return
        self.lock_file = self.lock_file or FileIO(f"{self.settings_dict['NAME']}.lock", "a")
        _wait_for(self.lock_file, self._timeout)
        self.has_turn = True

    def postpones(self, query: str) -> bool:
        if self.is_patient and query.startswith("BEGIN"):
            self.postponed = []
        elif self.postponed is None or not query.startswith(BOOKKEEPING):
            return False
        self.postponed.append(query)
        return True

    def begin_writing(self) -> None:
        self.take_turn()
        if self.postponed:
            begin, *savepoints = self.postponed
            self.connection.execute(begin)
            self.postponed = None
            for statement in savepoints:
                self.connection.execute(statement)

    def lock_editors(self) -> None:
        """Until the transaction ends."""
        if self.editors_file or self.is_in_memory_db():
            return
        file = FileIO(f"{self.settings_dict['NAME']}.editors.lock", "a")
        try:
            # Whoever already holds up the players must not wait long for an editor.
            _wait_for(file, self._timeout if self.has_turn else EDITORS_WAIT_SECONDS)
        except BaseException:
            file.close()
            raise
        self.editors_file = file

    @property
    def _timeout(self) -> float:
        return float(self.settings_dict["OPTIONS"].get("timeout", 5))

    def _end_transaction(self) -> None:
        if self.editors_file:
            self.editors_file.close()
        self.editors_file = self.postponed = None

    def end_turn(self) -> None:
        """Does nothing in the middle of a transaction."""
        if self.lock_file and self.has_turn and not self.connection.in_transaction:
            locks.unlock(self.lock_file)
            self.has_turn = False

    def commit(self) -> None:
        super().commit()
        self._end_transaction()
        self.end_turn()

    def rollback(self) -> None:
        super().rollback()
        self._end_transaction()
        self.end_turn()

    def close(self) -> None:
        super().close()
        self._end_transaction()
        if self.lock_file:
            self.lock_file.close()  # which unlocks it
        self.lock_file, self.has_turn = None, False


def _wait_for(file: FileIO, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
        if time.monotonic() > deadline:
            raise sqlite3.OperationalError("database is locked")
        time.sleep(RETRY_SECONDS)
