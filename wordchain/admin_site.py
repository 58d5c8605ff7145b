from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from puzzles.models import Report
from puzzles.rules.series import Kind
from puzzles.schedule import overview
from wordchain import error_pages, limits


class Desk(admin.AdminSite):
    site_header = site_title = "Word Chain"
    index_title = "Editors’ desk"
    index_template = "admin/desk.html"

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        context = {
            "outlooks": [overview.outlook(kind) for kind in Kind],
            "waiting": Report.objects.filter(status=Report.Status.OPEN).count(),
        }
        return super().index(request, context | (extra_context or {}))

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if request.method == "POST" and (wait := limits.seconds_to_wait(request, "logins")):
            text = f"Too many log-in attempts. Try again in {wait // 60 + 1} min."
            response = error_pages.failure(request, 429, "throttled", "Slow down", text)
            response.headers["Retry-After"] = str(wait)
            return response
        return super().login(request, extra_context)
