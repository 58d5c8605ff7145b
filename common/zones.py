"""A player's time zone, from its name."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone
from rest_framework.exceptions import ValidationError


def named(name: str) -> ZoneInfo | None:
    """None if the name is no IANA time zone."""
    # ZoneInfo alone would try any name as a file path.
    return ZoneInfo(name) if name in _names() else None


def of_request(request: HttpRequest) -> ZoneInfo:
    """The one in `?tz=`, or else the site's."""
    name = request.GET.get("tz")
    zone = named(name) if name else timezone.get_default_timezone()
    if zone is None:
        message = "Unknown time zone. Use an IANA name, such as Europe/London."
        raise ValidationError({"tz": message}, "unknown_time_zone")
    return zone


@cache
def _names() -> frozenset[str]:
    return frozenset(available_timezones())
