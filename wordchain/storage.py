"""Whether the site can write, and what to tell an operator when it cannot."""

import errno
import os
import tempfile
import time
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.db import connection

PROBE_BYTES = 256 * 1024  # more than a move adds to SQLite's log
PROBE_SECONDS = 5
REMEMBERED_SECONDS = 30
# As the system, SQLite and PostgreSQL name them.
STATES = {
    "full": {
        *(errno.ENOSPC, errno.EDQUOT, errno.EFBIG),
        *("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100"),
    },
    "read-only": {
        *(errno.EROFS, errno.EACCES),
        *("SQLITE_READONLY", "SQLITE_READONLY_DIRECTORY", "SQLITE_CANTOPEN", "25006"),
    },
}
ADVICE = {
    "full": "The disk is full. Free some space and try again.",
    "read-only": "The site cannot write. Check that {folder} and the database are writable by this "
    "user, or set WORDCHAIN_DATA_DIR.",
}

_failures: dict[str, float] = {}  # until when each is believed


def fault(error: BaseException | None) -> str | None:
    """The state of the storage that lies behind the error, if one does."""
    while error:
        codes = {getattr(error, name, None) for name in ("errno", "sqlite_errorname", "sqlstate")}
        if found := next((state for state, known in STATES.items() if codes & known), None):
            return found
        error = error.__cause__ or error.__context__
    return None


def hint(error: BaseException) -> str | None:
    found = fault(error)
    return found and f"{ADVICE[found].format(folder=settings.DATA_DIR)} ({error})"


def note(error: BaseException | None) -> None:
    """A failed write is the only sign of a full disk on the database's own machine."""
    if found := fault(error):
        _failures[found] = time.monotonic() + REMEMBERED_SECONDS


def state() -> str:
    now = time.monotonic()
    recent = next((found for found, until in _failures.items() if now < until), None)
    if recent or connection.vendor != "sqlite":
        return recent or "ok"
    return _probe(Path(connection.settings_dict["NAME"]).parent, int(now // PROBE_SECONDS))


@lru_cache(maxsize=1)
def _probe(folder: Path, _period: int) -> str:
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(os.urandom(PROBE_BYTES))  # which no file system can compress
    except OSError as error:
        return fault(error) or "failing"
    return "ok"
