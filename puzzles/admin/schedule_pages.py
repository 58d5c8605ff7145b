"""The game admin's pages for the schedule as a whole: calendar, moves, gaps, import, export."""

from datetime import date

from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.views.decorators.http import require_POST

from common.downloads import csv_download
from common.tables.dates import AmbiguousDatesError
from common.tables.limits import TableError
from dictionary.admin_tools import DeskAdmin, log
from dictionary.models import Upload
from puzzles.admin.forms import GameUploadForm, MoveForm
from puzzles.importing.plan import Plan
from puzzles.importing.rows import read_series
from puzzles.models import Game
from puzzles.rules.generator import GenerationError
from puzzles.rules.series import Kind
from puzzles.schedule import overview, upkeep, writing
from puzzles.timezones import site_clock


def series_in(request: HttpRequest) -> Kind:
    return Kind.JOURNEY if request.GET.get("kind") == Kind.JOURNEY else Kind.DAILY


class SchedulePages(DeskAdmin[Game]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("calendar/", self.calendar_view, "calendar", "view"),
            self.route("fill/", require_POST(self.fill_view), "fill", "add"),
            self.route("<int:pk>/move/", self.move_view, "move", "change"),
            self.route("import/", self.import_view, "import", "add", "change"),
            self.route("export/", self.export_view, "export", "view"),
            *super().get_urls(),
        ]

    def to_calendar(self, kind: Kind) -> HttpResponse:
        return redirect(self.url("calendar") + ("" if kind is Kind.DAILY else f"?kind={kind}"))

    def calendar_view(self, request: HttpRequest) -> HttpResponse:
        today, kind = site_clock().today, series_in(request)
        years = range(today.year - writing.YEARS_IN_REACH, today.year + writing.YEARS_IN_REACH)
        year = next((year for year in years if str(year) == request.GET.get("year")), None)
        first = date(year, 1, 1) if year else today.replace(day=1)
        return self.page(
            request,
            "calendar",
            f"Calendar for {year}" if year else "Calendar: the next twelve months",
            months=overview.twelve_months(first, kind),
            years=[str(first.year + offset) for offset in (-1, 0, 1)],
            today=today,
            outlook=overview.outlook(kind),
            kinds=list(Kind),
        )

    def fill_view(self, request: HttpRequest) -> HttpResponse:
        try:
            games = upkeep.fill_year(series_in(request))
        except GenerationError as error:
            messages.error(request, str(error))
        else:
            log(request, games, "Generated to fill a gap.", ADDITION)
            messages.success(request, f"Gaps filled: {len(games)}. The coming year is full.")
        return self.to_calendar(series_in(request))

    def move_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        game = get_object_or_404(Game.both, pk=pk)
        form = MoveForm(request.POST or None)
        if form.is_valid():
            origin, day = game.date, form.cleaned_data["day"]
            try:
                with writing.locked(game.series) as current:
                    other = current.move(origin, day)
                    log(request, [current.games[origin]], f"Moved from {origin} to {day}.")
                    log(request, [other] if other else [], f"Moved from {day} to {origin}.")
            except writing.ScheduleError as error:
                form.add_error("day", str(error))
            else:
                messages.success(request, f"{'Swapped with' if other else 'Moved to'} {day}.")
                return self.to_calendar(game.series)
        return self.page(request, "move", f"Move or swap {game}", form=form)

    def export_view(self, request: HttpRequest) -> HttpResponse:
        kind = series_in(request)
        rows = Game.both.export_rows(kind, full="full" in request.GET)
        return csv_download(f"{kind.heading.lower()}.csv", rows)

    def import_view(self, request: HttpRequest) -> HttpResponse:
        form = GameUploadForm(request.POST or None, request.FILES or None)
        upload, plan, question = form.keep(request), None, None
        if upload:
            try:
                order, kind = form.cleaned_data["date_order"] or None, form.cleaned_data["kind"]
                kind, rows = read_series(bytes(upload.data), order, kind)
                with writing.locked(kind) as current:
                    plan = Plan(rows, form.choices, current)
                    if "confirm" in request.POST and self.confirm(request, plan, upload):
                        return self.to_calendar(kind)
            except AmbiguousDatesError as error:
                question = str(error)
            except TableError as error:
                form.add_error(None, str(error))
        context = {
            "form": form,
            "upload": upload,
            "plan": plan,
            "question": question,
            "kinds": list(Kind),
        }
        return self.page(request, "import", "Import games", **context)

    def confirm(self, request: HttpRequest, plan: Plan, upload: Upload) -> bool:
        if plan.has_errors or request.POST["confirm"] != plan.fingerprint:
            messages.warning(
                request, "Nothing was written: the preview has changed. Check it again."
            )
            return False
        plan.apply()
        source = f"Imported from {upload.name}"
        for line in plan.lines:
            if line.game and line.existing:
                log(request, [line.game], f"{source}, replacing {line.existing}.")
        new = [line.game for line in plan.lines if line.game and not line.existing]
        log(request, new, f"{source}.", ADDITION)
        log(request, plan.added.compounds, f"{source}.", ADDITION)
        upload.delete()
        messages.success(request, f"{plan} {plan.added if plan.added else ''}")
        return True
