from contextlib import suppress
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from accounts.identity import ZONE_COOKIE
from accounts.views import PlayerPage
from dictionary import decency, spelling
from dictionary.compounds import store
from puzzles.api import payloads
from puzzles.play import practice
from puzzles.play.boards import Board
from puzzles.play.scheduled import GameBoard
from puzzles.rules.days import Clock
from puzzles.rules.fairness import UnplayableError
from puzzles.rules.series import Kind
from puzzles.schedule import lookup
from puzzles.timezones import clock_in, site_clock


class PlayPage(PlayerPage):
    """The same board plays today's game or Journey, an archived one, and a chosen one."""

    template_name = "puzzles/play.html"
    mode = "daily"
    kind = Kind.DAILY

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().get(request, *args, **kwargs)
        # It holds the player's progress, and the Back button would show a stored copy.
        response.headers["Cache-Control"] = "private, no-store"
        return response

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        kind = Kind.JOURNEY if "via" in kwargs else self.kind
        context = super().get_context_data(mode=self.mode, kind=kind, **kwargs)
        if "number" in kwargs and lookup.opened_game(kwargs["number"], kind) is None:
            raise Http404
        if "start" in kwargs:
            via = kwargs["via"].split("/") if "via" in kwargs else []
            words = [spelling.normalize(word) for word in (kwargs["start"], *via, kwargs["end"])]
            # They go into the title that other sites show for the link.
            known = store.current().words
            if any(
                decency.is_crude(w) or known.isdisjoint([w, *spelling.singulars(w)]) for w in words
            ):
                raise Http404
            context.update(start=words[0], via=words[1:-1], end=words[-1], pair="-".join(words))
        clock = clock_in(self.request.COOKIES.get(ZONE_COOKIE, "")) or site_clock()
        with suppress(UnplayableError):  # the script asks, and is told why
            context["opening"] = self.opening(context, clock)
        return context

    def opening(self, context: dict[str, Any], clock: Clock) -> payloads.Payload | None:
        """What the script would otherwise have to ask for. It checks that the zone is its own."""
        board: Board[Any]
        if "start" in context:
            puzzle = practice.chosen_puzzle(context["start"], context["end"], clock, context["via"])
            board, shown = (
                practice.PracticeBoard(self.visitor, puzzle),
                payloads.of_practice(puzzle),
            )
        else:
            number, kind = context.get("number"), self.kind
            today = number is None
            game = (
                lookup.game_on(clock.today, kind)
                if today
                else lookup.opened_game(context["number"], kind)
            )
            if game is None:
                return None
            board, shown = GameBoard(self.visitor, game, clock), payloads.of_game(game, clock)
        progress = payloads.of_progress(board, board.standing(), clock)
        return {"zone": str(clock.zone), "puzzle": shown, "progress": progress}
