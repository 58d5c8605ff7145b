"""Keeps a pooled connection, and the statements prepared on it, from one request to the next.

A worker serves one request at a time, so nobody is waiting for it, and checking it out and
testing it again would cost more than the query that most requests make.
"""

import selectors
from typing import Any

from django.db.backends.postgresql import base
from psycopg import Cursor

# For one question epoll needs four system calls, and these need one. Windows has no poll.
Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class DatabaseWrapper(base.DatabaseWrapper):
    _cursors: dict[str, Cursor[Any]]  # each remembers its statement's types

    def init_connection_state(self) -> None:
        super().init_connection_state()
        self._cursors = {}
        self.connection.prepare_threshold = None if self._is_behind_a_pooler() else 0

    def run_prepared(self, sql: str, values: list[Any]) -> list[Any]:
        """Returns the rows of a statement that requests repeat. The server plans it only once.

        The ORM's own cursors bind values on the client, so its queries are never prepared.
        """
        self.ensure_connection()
        with self.wrap_database_errors:
            if sql not in self._cursors:
                self._cursors[sql] = Cursor(self.connection)
            cursor = self._cursors[sql]
            self._prepare_cursor(cursor).execute(sql, values)  # type: ignore[attr-defined]
            return [] if cursor.rownumber is None else cursor.fetchall()

    def close_if_unusable_or_obsolete(self) -> None:
        if (
            self.connection is None
            or self.connection.closed
            or self.errors_occurred
            or not self.autocommit
        ):
            super().close_if_unusable_or_obsolete()
        elif self._server_hung_up():
            self.connection.close()  # so that the pool discards it
            self.close()

    def _server_hung_up(self) -> bool:
        """An idle connection has something to read only when the server has said goodbye."""
        with Selector() as selector:
            selector.register(self.connection.fileno(), selectors.EVENT_READ)
            return bool(selector.select(timeout=0))

    def _is_behind_a_pooler(self) -> bool:
        """Statements belong to a session, which PgBouncer may swap. It reports a made-up id."""
        (session,) = self.connection.execute("SELECT pg_backend_pid()").fetchone()
        return bool(session != self.connection.info.backend_pid)
