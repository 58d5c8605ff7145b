"""The present moment, in the site's time zone or a player's."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

from puzzles.rules.days import Clock


def site_clock() -> Clock:
    return Clock(timezone.now(), timezone.get_default_timezone())


def clock_in(zone_name: str) -> Clock | None:
    """None if the name is no IANA time zone."""
    # ZoneInfo alone would try any name as a file path.
    return Clock(timezone.now(), ZoneInfo(zone_name)) if zone_name in _zone_names() else None


@cache
def _zone_names() -> frozenset[str]:
    return frozenset(available_timezones())
