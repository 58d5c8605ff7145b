"""A worker's background threads: they follow the dictionary and the database."""

import gc
import logging
import sys
import threading
import time
from collections.abc import Callable

from django.db import Error, close_old_connections, connection

from dictionary.compounds import store
from wordchain import metrics, postgres
from wordchain.api import health

logger = logging.getLogger(__name__)

FOLLOW_SECONDS = 0.5
HEALTH_SECONDS = 5
SWITCH_SECONDS = 0.001  # a request waits this long for a busy thread, after each query

_pulse: postgres.Pulse | None = None


def start() -> None:
    global _pulse  # noqa: PLW0603 (there is one a process)
    sys.setswitchinterval(SWITCH_SECONDS)
    _in_background(_repeat, _follow_dictionary, FOLLOW_SECONDS)
    if connection.vendor == "postgresql":
        _pulse = postgres.Pulse()
        _in_background(_pulse.take_for_ever)
    if metrics.is_on():
        _in_background(_repeat, lambda: metrics.note_health(health.report()), HEALTH_SECONDS)


def before_request() -> None:
    if _pulse:
        _pulse.look_again()


def _in_background(job: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=job, args=arguments, daemon=True).start()


def _repeat(job: Callable[[], None], seconds: float) -> None:
    while True:
        try:
            job()
        except Error:
            logger.debug("The database did not answer; going on from memory.")
        except Exception:
            logger.exception("A background job failed, and will run again.")
        close_old_connections()
        time.sleep(seconds)


def _follow_dictionary() -> None:
    """With the collector paused, as sweeping a large change would stop every request."""
    before = store.current()
    gc.disable()
    try:
        store.follow()
    finally:
        if store.current() is not before:
            gc.freeze()
        gc.enable()
