"""The present moment, in the site's time zone or a player's."""

from django.utils import timezone

from common import zones
from puzzles.rules.days import Clock


def site_clock() -> Clock:
    return Clock(timezone.now(), timezone.get_default_timezone())


def clock_in(zone_name: str) -> Clock | None:
    """None if the name is no IANA time zone."""
    zone = zones.named(zone_name)
    return Clock(timezone.now(), zone) if zone else None
