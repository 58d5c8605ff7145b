"""The pages behind the authoring form: its analysis, its previews, and adding links."""

from itertools import pairwise

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import URLPattern
from django.views.decorators.http import require_POST

from dictionary.admin_tools import DeskAdmin, UnconfirmedError, settle
from dictionary.compounds import editing, entries, store
from dictionary.compounds.lexicon import Entry
from puzzles import pages
from puzzles.admin import analysis, chains
from puzzles.admin.forms import DayOffForm
from puzzles.admin.schedule_pages import series_in
from puzzles.models import Game
from puzzles.schedule.writing import Schedule

WANTED_PARS = {str(par): par for par in range(2, 6)}


class AuthoringPages(DeskAdmin[Game]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("analyse/", self.analyse_view, "analyse", "view"),
            self.route("day/", self.day_view, "day", "view"),
            self.route("preview/<str:start>/<str:end>/", self.preview_view, "preview", "view"),
            self.route(
                "preview/<str:start>/<path:via>/<str:end>/", self.preview_view, "preview", "view"
            ),
            self.route("links/", require_POST(self.links_view), "links", "view"),
            *super().get_urls(),
        ]

    def preview_view(self, request: HttpRequest, start: str, end: str, **via: str) -> HttpResponse:
        """The words as a practice puzzle, which is never counted and leaves the game unplayed."""
        return pages.PlayPage.as_view(mode="preview")(request, start=start, end=end, **via)

    def analyse_view(self, request: HttpRequest) -> HttpResponse:
        start, end, par, chain, stops = (
            request.GET.get(name, "") for name in ("start", "end", "par", "chain", "stops")
        )
        context = {"kind": series_in(request), **chains.analyse(chain, stops)}
        if words := context.get("words"):
            start, end = words[0], words[-1]
        context |= analysis.analyse(start, end, WANTED_PARS.get(par, 3))
        return render(request, "admin/puzzles/game/analysis.html", context)

    def day_view(self, request: HttpRequest) -> HttpResponse:
        """What a new game would meet on its day."""
        form = DayOffForm(request.GET)
        if not form.is_valid():
            return JsonResponse({"message": ""})
        schedule, day = Schedule(form.cleaned_data["kind"]), form.cleaned_data["day"]
        message = "That day is kept as a day off." * (day in schedule.days_off)
        if there := schedule.games.get(day):
            fate = "Saving replaces the generated game" if there.generated else "That day has"
            message = f"{fate} {there}."
        return JsonResponse({"message": schedule.obstacle(day) or message})

    def links_view(self, request: HttpRequest) -> HttpResponse:
        """Makes each link of a chain a familiar compound, and adds those that are missing."""
        if not request.user.has_perms(["dictionary.add_compound", "dictionary.change_compound"]):
            raise PermissionDenied
        try:
            with editing.locked():
                lexicon, wanted = store.latest(), []
                for link in pairwise(map(entries.word, request.POST.get("chain", "").split())):
                    if link not in lexicon:
                        wanted.append(entries.make(*link, familiar=True))
                    elif link[1] not in lexicon.familiar.after(link[0]):
                        wanted.append(Entry(*link, lexicon.written(*link), familiar=True))
                change = editing.add(wanted)
                settle(request, change, "Made familiar while writing a game.")
        except ValueError as error:
            return JsonResponse({"message": str(error)}, status=400)
        except UnconfirmedError as question:
            return JsonResponse({"effects": question.lines, "token": question.token}, status=409)
        return JsonResponse({"message": str(change)})
