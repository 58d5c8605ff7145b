"""The generated secret key file: the current key on its first line, retired keys below."""

import os
import re
import secrets
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path


def generate() -> str:
    return f"{int(time.time())}.{secrets.token_urlsafe(48)}"


def made_after(key: str, moment: datetime) -> bool:
    """Only a generated key says when it was made."""
    stamp = re.fullmatch(r"(\d{10})\.[\w-]{64}", key)
    return stamp is not None and int(stamp[1]) > moment.timestamp()


def read_or_create(path: Path) -> list[str]:
    if not path.exists():
        # A link fails if the file exists, so processes that start together agree on one key.
        with _draft(path, [generate()]) as draft, suppress(FileExistsError):
            os.link(draft, path)
    return path.read_text(encoding="utf-8").split()


def write(path: Path, keys: Sequence[str]) -> None:
    with _draft(path, keys) as draft:
        draft.replace(path)


@contextmanager
def _draft(path: Path, keys: Sequence[str]) -> Iterator[Path]:
    descriptor, name = tempfile.mkstemp(dir=path.parent)  # readable by its owner alone
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.writelines(f"{key}\n" for key in keys)
            file.flush()
            os.fsync(descriptor)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
