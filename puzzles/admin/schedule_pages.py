"""The game admin's pages for the schedule as a whole: calendar, moves, gaps, import, export."""

from datetime import date
from typing import Any

from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_POST

from common.downloads import csv_download
from common.tables.dates import AmbiguousDatesError
from common.tables.limits import TableError
from dictionary.admin_tools import DeskAdmin, ask_first, is_spent, log, spend
from dictionary.models import Upload
from puzzles.admin.forms import DayOffForm, GameUploadForm, MoveForm
from puzzles.importing.plan import Plan
from puzzles.importing.rows import MixedSeriesError, read_games
from puzzles.models import DayOff, Game
from puzzles.rules.days import DAY
from puzzles.rules.generator import GenerationError
from puzzles.rules.series import Kind
from puzzles.schedule import overview, upkeep, writing
from puzzles.timezones import site_clock

ROWS_A_PAGE = 100


def series_in(request: HttpRequest) -> Kind:
    return Kind.JOURNEY if request.GET.get("kind") == Kind.JOURNEY else Kind.DAILY


def _side_effects(swapped: Game | None, was_off: bool) -> list[str]:
    if swapped:
        words = " → ".join(swapped.puzzle.waypoints)
        return [f"It swaps with {words}, which goes to {swapped.date}."]
    return ["That day is a day off, and would no longer be."] if was_off else []


class SchedulePages(DeskAdmin[Game]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("calendar/", self.calendar_view, "calendar", "view"),
            self.route("month/<int:year>/<int:month>/", self.month_view, "month", "view"),
            self.route("day-off/", require_POST(self.day_off_view), "day_off", "change"),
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

    def month_view(self, request: HttpRequest, year: int, month: int) -> HttpResponse:
        today = site_clock().today
        if not 1 <= month <= 12 or abs(year - today.year) > writing.YEARS_IN_REACH:
            raise Http404
        first = date(year, month, 1)
        days, near = overview.month_of_both(first), (first - DAY, first + 31 * DAY)
        return self.page(request, "month", f"{first:%B %Y}", days=days, near=near, today=today)

    def day_off_view(self, request: HttpRequest) -> HttpResponse:
        form = DayOffForm(request.POST)
        if not form.is_valid():
            raise Http404
        kind, day, off = (form.cleaned_data[name] for name in ("kind", "day", "off"))
        with writing.locked(kind) as current:
            if day in current.games:
                messages.error(request, f"{current.games[day]} is there. Delete or move it first.")
            else:
                current.keep_off(day, off=off)
                fate = "is kept as a day off" if off else "is a gap, which the generator will fill"
                messages.success(request, f"{day} {fate}.")
                log(request, [DayOff(pk=0, kind=kind, date=day)], f"It {fate}.")
        return redirect(self.url("month", day.year, day.month))

    def fill_view(self, request: HttpRequest) -> HttpResponse:
        # The same for the question and its answer, and a secret from players.
        seed = int(salted_hmac("fill", str(request.session.session_key)).hexdigest(), 16)
        try:
            with writing.planning(series_in(request)) as current:
                games = upkeep.plan_year(current, seed)
                if request.POST.get("ask"):  # the page sends it; a script is not asked
                    ask_first(request, [f"Adds {game.in_full}." for game in games])
                current.save(games)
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
            day, other = form.cleaned_data["day"], None
            try:
                with writing.locked(game.series) as current:
                    origin = get_object_or_404(Game.both, pk=pk).date
                    if origin != day:  # as after the first click of two
                        other = current.move(origin, day)
                        if form.cleaned_data["ask"]:
                            ask_first(request, _side_effects(other, day in current.days_off))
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
        upload = form.keep(request)
        context: dict[str, Any] = {"form": form, "upload": upload, "kinds": list(Kind)}
        context |= {"plan": None, "question": None, "contents": None}
        if upload:
            try:
                if done := self.preview(request, form, upload, context):
                    return done
            except AmbiguousDatesError as error:
                context["question"] = str(error)
            except MixedSeriesError as error:
                form.add_error(None, str(error))
                context["contents"] = error.contents  # for the ticks
            except (TableError, writing.ScheduleError) as error:
                form.add_error(None, str(error))
        return self.page(request, "import", "Import games", **context)

    def preview(
        self, request: HttpRequest, form: GameUploadForm, upload: Upload, context: dict[str, Any]
    ) -> HttpResponse | None:
        """Adds the plan to the context, and carries it out if that is what was confirmed."""
        order, asked = form.cleaned_data["date_order"] or None, form.cleaned_data["kind"]
        file = (
            read_games(bytes(upload.data), order, asked, form.skipped_sheets)
            if upload.data
            else None
        )
        with writing.planning(file.kind if file else asked or Kind.DAILY) as current:
            if file is None or is_spent(upload):
                messages.success(request, f"{upload.name} has been imported.")
                return self.to_calendar(current.kind)
            plan = Plan(file.rows, form.choices, current)
            if "confirm" in request.POST and self.confirm(request, plan, upload):
                return self.to_calendar(plan.kind)
        page = Paginator(plan.problems_first, ROWS_A_PAGE).get_page(request.POST.get("page"))
        context |= {"plan": plan, "page": page, "contents": file.contents}
        return None

    def confirm(self, request: HttpRequest, plan: Plan, upload: Upload) -> bool:
        if plan.is_blocked or request.POST["confirm"] != plan.fingerprint:
            messages.warning(
                request, "Nothing was written: the preview has changed. Check it again."
            )
            return False
        plan.apply()
        ask_first(request, plan.added.details)
        plan.record(request.user.pk, upload.name)
        spend(upload)
        messages.success(request, f"{plan} {plan.added if plan.added else ''}")
        return True
