"""The queue of pairs that players say should count."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import ADDITION
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse

from dictionary import history
from dictionary.admin_tools import DeskAdmin, OneOfFilter, ask_first, log, token_of
from dictionary.compounds import editing
from puzzles import reports
from puzzles.models import Report


class StatusFilter(OneOfFilter):
    """Shows the open reports unless asked for others."""

    title = parameter_name = "status"
    default = Report.Status.OPEN

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return Report.Status.choices


@admin.register(Report)
class ReportAdmin(DeskAdmin[Report]):
    list_display = ("__str__", "asked", "status", "created")
    list_filter = (StatusFilter,)
    search_fields = ("first", "second")
    fields = readonly_fields = ("first", "second", "asked", "status", "created")
    actions = ("approve", "reject")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return Report.objects.annotate(asked=Count("players")).order_by("-asked", "created")

    @admin.display(description="players who asked", ordering="asked")
    def asked(self, report: Any) -> int:
        return int(report.asked)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_approve_permission(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request) and request.user.has_perm(
            "dictionary.add_compound"
        )

    @admin.action(description="Approve…", permissions=["approve"])
    def approve(self, request: HttpRequest, queryset: QuerySet[Report]) -> HttpResponse | None:
        chosen = list(queryset)
        if "confirm" not in request.POST:
            effects = reports.rehearse(chosen).details
            context = {"reports": chosen, "effects": effects, "token": token_of(effects)}
            return self.page(request, "approve", "Approve reports", **context)
        with editing.locked():
            change = reports.approve(chosen, familiar="familiar" in request.POST)
            if "agreed" in request.POST:  # the familiar tier, or time, may have changed the effect
                ask_first(request, change.details)
            log(request, chosen, "Approved.")
            log(request, change.compounds, "Added from players’ reports.", ADDITION)
            history.write_change(request.user.pk, change)
        self.message_user(request, str(change))
        return None

    @admin.action(description="Reject", permissions=["change"])
    def reject(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        chosen = list(queryset)
        ask_first(
            request,
            [
                f"{report} was approved. Rejecting it only marks the report: the compound stays "
                "in play until you remove it under Compounds."
                for report in chosen
                if report.status == Report.Status.APPROVED
            ],
        )
        reports.reject(chosen)
        log(request, chosen, "Rejected.")
        self.message_user(request, f"Reports rejected: {len(chosen)}.")
