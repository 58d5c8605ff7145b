"""Rate limits by address, counted atomically in the cache: shared by all nodes with Redis."""

import ipaddress
import time

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest

# Requests and seconds. A whole classroom may sit behind one address.
LIMITS = {
    "moves": (1200, 60),
    "costly": (300, 60),
    "leagues": (1200, 60),
    "reports": (200, 3600),
    "transfers": (200, 900),
    "claims": (60, 900),
    "logins": (20, 900),
}


def seconds_to_wait(request: HttpRequest, scope: str) -> int:
    """Counts this request. Returns 0 if it is within the limit."""
    if not settings.RATE_LIMITS_ON:
        return 0
    allowed, period = LIMITS[scope]
    window, elapsed = divmod(int(time.time()), period)
    key = f"limit:{scope}:{window}:{client_network(request)}"
    # While Redis is down its cache answers None, and each process counts for itself.
    used = _count("default", key, period) or _count("local", key, period) or 0
    return period - elapsed if used > allowed else 0


def client_network(request: HttpRequest) -> str:
    # Each proxy appends the address that it saw. Anything further left is the client's claim.
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META["REMOTE_ADDR"]]
    text = hops[max(len(hops) - 1 - settings.PROXY_COUNT, 0)].strip() or hops[-1]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return str(hops[-1])
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return str(address)


def _count(alias: str, key: str, period: int) -> int | None:
    cache = caches[alias]
    if cache.add(key, 1, period):
        return 1
    try:
        return cache.incr(key)
    except ValueError:  # it expired in between
        return 1
