"""Keeps a pooled connection from one request to the next while it is sound.

A worker serves one request at a time, so nobody is waiting for it, and checking it out and
testing it again would cost more than the query that most requests make.
"""

from selectors import EVENT_READ, DefaultSelector

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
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
        with DefaultSelector() as selector:
            selector.register(self.connection.fileno(), EVENT_READ)
            return bool(selector.select(timeout=0))
