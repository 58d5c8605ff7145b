from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from django.contrib import admin
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.response import TemplateResponse
from django.urls import path

from common import progress
from puzzles.models import Report
from puzzles.play import audience
from puzzles.rules.series import Kind
from puzzles.schedule import overview
from puzzles.timezones import site_clock
from wordchain import error_pages, limits

PROGRESS_SECONDS = 120


class Desk(admin.AdminSite):
    site_header = site_title = "Word Chain"
    index_title = "Editors’ desk"
    index_template = "admin/desk.html"

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        context = {
            "outlooks": [overview.outlook(kind) for kind in Kind],
            "audiences": [audience.lately(site_clock().today, kind) for kind in Kind],
            "waiting": Report.objects.filter(status=Report.Status.OPEN).count(),
        }
        return super().index(request, context | (extra_context or {}))

    def get_urls(self) -> list[Any]:
        return [
            path("progress/", super().admin_view(_how_far), name="progress"),
            *super().get_urls(),
        ]

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return super().admin_view(_reporting(view), cacheable)

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if request.method == "POST" and (wait := limits.seconds_to_wait(request, "logins")):
            text = f"Too many log-in attempts. Try again in {wait // 60 + 1} min."
            response = error_pages.failure(request, 429, "throttled", "Slow down", text)
            response.headers["Retry-After"] = str(wait)
            return response
        return super().login(request, extra_context)


def _reporting(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Keeps what long work reports, for the page that waits for it to ask."""

    @wraps(view)
    def reporting(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        key, told = f"progress:{request.user.pk}", []

        def tell(text: str) -> None:
            told.append(text)
            with suppress(OSError):  # the work matters more than the report
                caches["progress"].set(key, text, PROGRESS_SECONDS)

        try:
            with progress.listening(tell):
                return view(request, *args, **kwargs)
        finally:
            if told:
                tell("")

    return reporting


def _how_far(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"progress": caches["progress"].get(f"progress:{request.user.pk}") or ""})
