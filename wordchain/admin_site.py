from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse

from puzzles import overview


class Desk(admin.AdminSite):
    site_header = site_title = "Word Chain"
    index_title = "Editors’ desk"
    index_template = "admin/desk.html"

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, {"outlook": overview.outlook(), **(extra_context or {})})
