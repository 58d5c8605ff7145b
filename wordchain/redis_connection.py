"""After Redis fails, a process stops asking it for a while, so one request pays the time-out."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

import redis

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 5


class _Pausing(redis.connection.AbstractConnection):
    paused_until: ClassVar[float] = 0

    def connect(self) -> None:
        # The pool calls this before every command, even on an open connection.
        if time.monotonic() < _Pausing.paused_until:
            raise redis.ConnectionError("Redis failed a moment ago.")
        with _watching():
            super().connect()  # type: ignore[no-untyped-call]

    def send_packed_command(self, *args: Any, **kwargs: Any) -> None:
        with _watching():
            super().send_packed_command(*args, **kwargs)  # type: ignore[no-untyped-call]

    def read_response(self, *args: Any, **kwargs: Any) -> Any:
        with _watching():
            return super().read_response(*args, **kwargs)


@contextmanager
def _watching() -> Iterator[None]:
    try:
        yield
    except (redis.ConnectionError, redis.TimeoutError) as error:
        if time.monotonic() >= _Pausing.paused_until:
            logger.warning("Redis did not answer; going on without it. %s", error)
            _Pausing.paused_until = time.monotonic() + PAUSE_SECONDS
        raise


class PausingPool(redis.ConnectionPool):
    def __init__(self, connection_class: type = redis.Connection, **kwargs: Any) -> None:
        # The URL's scheme has chosen between plain, TLS and Unix connections.
        pausing = type(connection_class.__name__, (_Pausing, connection_class), {})
        super().__init__(connection_class=pausing, **kwargs)
