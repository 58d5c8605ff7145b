"""Notices a PostgreSQL that has stopped answering, which no time-out of psycopg's covers."""

import logging
import selectors
import socket
import threading
import time
import weakref
from contextlib import suppress
from typing import Any, Self

import psycopg
from django.db import connection

logger = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
SILENCE_SECONDS = 2.5
# While it is down: how often to look again, and how long a request waits for a connection.
RETRY_SECONDS, BRIEF_WAIT_SECONDS = 0.25, 0.03

_open: weakref.WeakSet["Connection"] = weakref.WeakSet()


class Connection(psycopg.Connection[Any]):
    """One that another thread can cut."""

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        made = super().connect(*args, **kwargs)
        _open.add(made)
        return made

    def cut(self) -> None:
        with (
            suppress(OSError, psycopg.Error),
            socket.socket(fileno=socket.dup(self.fileno())) as end,
        ):
            end.shutdown(socket.SHUT_RDWR)


class Pulse:
    """Asks the server a trivial question, again and again, on a connection of its own."""

    def __init__(self) -> None:
        database: Any = connection
        self.is_down = self._is_silent = False
        self._lock = threading.Lock()
        self._pool, self._usual_wait = database.pool, database.pool.timeout
        self._params = database.get_connection_params() | {"connect_timeout": 2, "autocommit": True}
        self._own: Connection | None = None

    def take_for_ever(self) -> None:
        while True:
            self._take()
            if self.is_down or self._own is None:
                time.sleep(RETRY_SECONDS)
                continue
            # The socket stirs as soon as the server closes it. `select` refuses a high descriptor.
            with suppress(OSError, psycopg.Error), selectors.DefaultSelector() as waiting:
                waiting.register(self._own.fileno(), selectors.EVENT_READ)
                waiting.select(BEAT_SECONDS)

    def look_again(self) -> None:
        """Before a request. A server that refused may be back, and it costs nothing to ask."""
        if self.is_down and not self._is_silent:
            self._take()

    def _take(self) -> None:
        with self._lock:
            alarm = threading.Timer(SILENCE_SECONDS, self._cut_all)
            alarm.daemon = True
            alarm.start()
            try:
                if self._own is None or self._own.closed:
                    self._own = Connection.connect(**self._params)
                self._own.execute("SELECT 1")
                if self.is_down:
                    self._pool.check()  # or requests would meet its dead connections one by one
            except psycopg.errors.ConnectionTimeout:
                self._cut_all()
            except psycopg.Error:
                self._fail()
            else:
                self._recover()
            finally:
                alarm.cancel()

    def _cut_all(self) -> None:
        self._is_silent = True
        self._fail()
        for each in list(_open):
            each.cut()

    def _fail(self) -> None:
        if not self.is_down:
            logger.error("PostgreSQL does not answer. Requests that need it get a 503 meanwhile.")
        self.is_down, self._pool.timeout = True, BRIEF_WAIT_SECONDS

    def _recover(self) -> None:
        if self.is_down:
            logger.warning("PostgreSQL answers again.")
        self._pool.timeout = self._usual_wait
        self.is_down = self._is_silent = False
