"""Reads the bundled plain-text lists."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

DATA_DIR = Path(__file__).parent / "data"


def lines(path: Path) -> Iterator[str]:
    """Every line but blank ones and # comments."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            yield line


def words(path: Path) -> frozenset[str]:
    return frozenset(word for line in lines(path) for word in line.split())


def digest(paths: Iterable[Path], versions: str = "") -> str:
    """Changes with these files, and with the shared word lists that any reader may consult."""
    content = hashlib.sha256(versions.encode())
    for path in (*sorted(DATA_DIR.glob("*.txt")), *paths):
        content.update(path.read_bytes())
    return content.hexdigest()
