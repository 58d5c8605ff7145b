"""Which game is on which day."""

from pkgutil import resolve_name
from typing import Any


def __getattr__(name: str) -> Any:
    """Release 1 had a module of this name, which is now `writing`."""
    if name not in {"OUT_OF_THE_WAY", "YEARS_IN_REACH", "Schedule", "ScheduleError", "locked"}:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(f"{__name__}.writing:{name}")
