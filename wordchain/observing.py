"""Counts and logs requests. They go by their route's pattern, so no id or invite is recorded."""

import logging
import time

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from wordchain import metrics
from wordchain.middleware import Handler

logger = logging.getLogger("wordchain.requests")

ARRIVED = "wordchain.arrived"  # in the environ: when the request began to wait
SLOW_SECONDS = 1
METHODS = {"GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"}


def observe(get_response: Handler) -> Handler:
    has_metrics = metrics.is_on()

    def middleware(request: HttpRequest) -> HttpResponse:
        began = request.META.get(ARRIVED) or time.time()
        response = get_response(request)
        seconds = time.time() - began
        if has_metrics or settings.ACCESS_LOG or seconds >= SLOW_SECONDS:
            method = request.method if request.method in METHODS else "OTHER"
            seen = method, _route(request), response.status_code
            if has_metrics:
                metrics.note_request(*seen, seconds)
            if seconds >= SLOW_SECONDS:
                logger.warning("Slow: %s %s %d %.0f ms", *seen, 1000 * seconds)
            elif settings.ACCESS_LOG:
                logger.info("%s %s %d %.0f ms", *seen, 1000 * seconds)
        return response

    return middleware


def _route(request: HttpRequest) -> str:
    if request.resolver_match:
        return f"/{request.resolver_match.route}"
    return "(static)" if request.path.startswith("/static/") else "(none)"
