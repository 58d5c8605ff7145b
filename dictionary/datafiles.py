"""Reads the bundled plain-text lists."""

from collections.abc import Iterator
from pathlib import Path

DATA_DIR = Path(__file__).parent / "data"


def lines(path: Path) -> Iterator[str]:
    """Every line but blank ones and # comments."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            yield line


def words(path: Path) -> frozenset[str]:
    return frozenset(word for line in lines(path) for word in line.split())
