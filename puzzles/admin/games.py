"""Listing and authoring games."""

from collections.abc import Callable, Iterable
from typing import Any

from django.contrib import admin, messages
from django.db.models import Field, QuerySet
from django.forms import Field as FormField
from django.http import HttpRequest, HttpResponse

from dictionary.admin_tools import (
    OneOfFilter,
    RefusedError,
    ask_first,
    log,
)
from puzzles.admin import forms
from puzzles.admin.authoring_pages import WANTED_PARS, AuthoringPages
from puzzles.admin.schedule_pages import SchedulePages, series_in
from puzzles.models import DayOff, Game
from puzzles.play import crowd
from puzzles.rules import generator, scoring
from puzzles.rules.series import Kind
from puzzles.schedule import drafting, writing
from puzzles.timezones import site_clock

STOCK_VIEWS = {"changeform_view", "changelist_view", "delete_view"}


class SeriesFilter(OneOfFilter):
    title, parameter_name, default = "series", "kind", Kind.DAILY.value

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(kind.value, kind.heading) for kind in Kind]


class WhenFilter(admin.SimpleListFilter):
    title = parameter_name = "when"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("coming", "Today and later"), ("past", "Past")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        lookup = {"coming": "date__gte", "past": "date__lt"}.get(self.value() or "")
        return queryset.filter(**{lookup: site_clock().today}) if lookup else queryset


def _why_kept(game: Game) -> str | None:
    if game.played:
        return f"{game}: this game has been played, so it cannot be changed or deleted."
    if game.date < site_clock().today:
        return f"{game} has passed, and deleting it would rewrite players’ streaks."
    return None


@admin.register(Game)
class GameAdmin(AuthoringPages, SchedulePages):
    form = forms.GameForm
    fieldsets = (
        (None, {"fields": ("chain", ("start_word", "end_word"))}),
        (
            "Publish it",
            {"fields": ("kind", "stops", "date", "title", "author", "allowed_unfair", "stamp")},
        ),
    )
    radio_fields = {"kind": admin.HORIZONTAL}  # noqa: RUF012 (Django's own attribute)
    list_display = (
        "date",
        "number",
        "start_word",
        "stop_list",
        "end_word",
        "shortest_path",
        "title",
        "flag",
        "generated",
        "played",
    )
    list_filter = (SeriesFilter, WhenFilter, "flag", "generated", "shortest_path")
    search_fields = ("=start_word", "=end_word", "title", "author")
    date_hierarchy = "date"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.both.with_played()

    @admin.display(description="stops")
    def stop_list(self, game: Game) -> str:
        return ", ".join(game.via)

    @admin.display(boolean=True)
    def played(self, game: Game) -> bool:
        return game.played

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.played)

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and _why_kept(obj))

    def get_fieldsets(self, request: HttpRequest, obj: Game | None = None) -> Any:
        if obj is None or self.has_change_permission(request, obj):
            return super().get_fieldsets(request, obj)
        shown = ("kind", "date", "start_word", "stop_list", "end_word", "title", "author")
        return [(None, {"fields": shown})]

    def get_readonly_fields(self, request: HttpRequest, obj: Game | None = None) -> list[str]:
        return ["date", "kind"] if obj else []

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        day = forms.next_day_to_author(series_in(request))
        return {"date": day, **super().get_changeform_initial_data(request)}

    def formfield_for_dbfield(
        self, db_field: Field[Any, Any], request: HttpRequest, **kwargs: Any
    ) -> FormField | None:
        if db_field.name == "date":
            return forms.date_field()
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def carefully(
        self, view: Callable[..., HttpResponse], request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        def under_the_lock(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            # What the form or the confirmation checked must still hold when it is written.
            with writing.locked():
                return view(request, *args, **kwargs)

        writes = request.method == "POST" and view.__name__ in STOCK_VIEWS
        return super().carefully(under_the_lock if writes else view, request, *args, **kwargs)

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Game | None:
        game = super().get_object(request, object_id, from_field)
        is_deleting = request.path.endswith("/delete/")
        if game and (is_deleting or (game.played and request.method == "POST")):
            self._refuse_kept([game])
        return game

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        self._refuse_kept(objs)
        if request.POST.get("post"):
            opened = [game for game in objs if game.date <= site_clock().newest_day]
            ask_first(
                request,
                [f"{game} has opened, so players may have it on their screens." for game in opened],
            )
        return super().get_deleted_objects(objs, request)

    def delete_model(self, request: HttpRequest, obj: Game) -> None:
        self.delete_queryset(request, Game.both.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        days = [DayOff(kind=game.kind, date=game.date) for game in queryset]
        DayOff.objects.bulk_create(days, ignore_conflicts=True)
        queryset.delete()
        messages.info(
            request, "A deleted game’s day is kept as a day off. The month view can fill it again."
        )

    def _refuse_kept(self, games: Iterable[Game]) -> None:
        if reasons := list(filter(None, map(_why_kept, games))):
            raise RefusedError(" ".join(reasons[:10]))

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
        current = writing.Schedule(obj.series)
        there = current.games.get(obj.date)
        chain, is_altered = form.cleaned_data["chain"], there and there.stamp != obj.stamp
        doubts = drafting.too_long(obj.puzzle, chain)
        if is_altered and obj.date <= current.clock.newest_day:
            doubts.append(
                f"{there} has opened, so players may have it on their screens. It becomes {obj}."
            )
        gives_way = there if there and there.generated and not change else None
        if doubts and gives_way:
            doubts.append(f"It replaces the generated game {gives_way}.")
        ask_first(request, doubts)
        if change and there and is_altered:
            log(request, [there], f"Until this change it was {there.in_full}.")
        current.save([obj])
        if gives_way:
            messages.info(request, f"This replaces the generated game {gives_way}.")
            log(request, [obj], f"It replaces the generated game {gives_way.in_full}.")
        if obj.flag == Game.Flag.UNFAIR:
            reason = "no shortest route keeps to familiar compounds"
            messages.warning(request, f"Saved, but unfair: {reason} ({obj.puzzle.answer}).")
        near = generator.around(current.beside(), obj.date, generator.OTHER_SERIES_DAYS)
        for remark in (
            *drafting.remarks(obj.series, obj.puzzle, chain),
            *drafting.spoiler(obj.series, obj.puzzle, near),
        ):
            messages.warning(request, remark)
