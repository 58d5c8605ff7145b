"""Listing and authoring games."""

from contextlib import nullcontext
from typing import Any

from django.contrib import admin, messages
from django.db.models import Field, QuerySet
from django.forms import Field as FormField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern

from puzzles import pages
from puzzles.admin import analysis, forms
from puzzles.admin.schedule_pages import SchedulePages
from puzzles.models import Game
from puzzles.play import crowd
from puzzles.rules import scoring
from puzzles.schedule import writing
from puzzles.timezones import site_clock

WANTED_PARS = {str(par): par for par in range(2, 6)}


class WhenFilter(admin.SimpleListFilter):
    title = parameter_name = "when"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("coming", "Today and later"), ("past", "Past")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        lookup = {"coming": "date__gte", "past": "date__lt"}.get(self.value() or "")
        return queryset.filter(**{lookup: site_clock().today}) if lookup else queryset


@admin.register(Game)
class GameAdmin(SchedulePages):
    form = forms.GameForm
    fields = ("date", "start_word", "end_word")
    list_display = (
        "date",
        "number",
        "start_word",
        "end_word",
        "shortest_path",
        "flag",
        "generated",
        "played",
    )
    list_filter = (WhenFilter, "flag", "generated", "shortest_path")
    search_fields = ("=start_word", "=end_word")
    date_hierarchy = "date"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.with_played()

    @admin.display(boolean=True)
    def played(self, game: Game) -> bool:
        return game.played

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.played)

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.played)

    def get_readonly_fields(self, request: HttpRequest, obj: Game | None = None) -> list[str]:
        return ["date"] if obj else []

    def formfield_for_dbfield(
        self, db_field: Field[Any, Any], request: HttpRequest, **kwargs: Any
    ) -> FormField | None:
        if db_field.name == "date":
            return forms.date_field()
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # What the form checked must still hold when the game is saved.
        with writing.locked() if request.method == "POST" else nullcontext():
            return super().changeform_view(request, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        game = context["original"]
        context["wanted_pars"] = WANTED_PARS
        if game and game.date <= site_clock().newest_day:
            turnout = crowd.turnout(game)
            context |= {"turnout": turnout, "bars": zip(scoring.LABELS, turnout.dist, strict=True)}
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        current = writing.Schedule()
        if not change and (replaced := current.games.get(obj.date)):
            messages.info(request, f"This replaces the generated game {replaced}.")
        current.save([obj])
        if obj.flag == Game.Flag.UNFAIR:
            reason = f"no route of {obj.shortest_path} steps keeps to familiar compounds"
            messages.warning(request, f"Saved, but unfair: {reason} ({obj.puzzle.answer}).")

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("analyse/", self.analyse_view, "analyse", "view"),
            self.route("preview/<str:start>/<str:end>/", self.preview_view, "preview", "view"),
            *super().get_urls(),
        ]

    def preview_view(self, request: HttpRequest, start: str, end: str) -> HttpResponse:
        """The pair as a practice puzzle, which is never counted and leaves the game unplayed."""
        return pages.PlayPage.as_view(mode="preview")(request, start=start, end=end)

    def analyse_view(self, request: HttpRequest) -> HttpResponse:
        start, end, par = (request.GET.get(name, "") for name in ("start", "end", "par"))
        context = analysis.analyse(start, end, WANTED_PARS.get(par, 3))
        return render(request, "admin/puzzles/game/analysis.html", context)
