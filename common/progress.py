"""Long work says how far it has got, to whoever is listening."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

EVERY_SECONDS = 0.5

_listener: ContextVar[Callable[[str], object] | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Callable[[str], object]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(text: str) -> None:
    if listener := _listener.get():
        listener(text)


def counted(items: Collection[T], doing: str) -> Iterator[T]:
    """The items, with a report such as "Checking rows: 4,200 of 17,000" now and then."""
    due = time.monotonic() + EVERY_SECONDS
    for done, item in enumerate(items):
        if time.monotonic() >= due:
            report(f"{doing}: {done:,} of {len(items):,}")
            due = time.monotonic() + EVERY_SECONDS
        yield item
