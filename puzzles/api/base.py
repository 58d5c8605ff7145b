"""What the daily game's views share: the player's clock, and finding the puzzle they mean."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import APIException, NotFound, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import PlayerAPIView
from puzzles.models import Game
from puzzles.play import practice
from puzzles.play.boards import Board
from puzzles.play.scheduled import GameBoard, GameChangedError, TooEarlyError
from puzzles.rules.days import Clock
from puzzles.rules.fairness import UnplayableError
from puzzles.schedule import lookup
from puzzles.timezones import clock_in, site_clock

TZ = OpenApiParameter(
    "tz", description="The player's IANA time zone, such as Europe/London. Default: the site's."
)


class Conflict(APIException):
    status_code = 409


def clock_for(request: HttpRequest) -> Clock:
    name = request.GET.get("tz")
    clock = clock_in(name) if name else site_clock()
    if clock is None:
        message = "Unknown time zone. Use an IANA name, such as Europe/London."
        raise ValidationError({"tz": message}, "unknown_time_zone")
    return clock


def find_game(number: int | None, clock: Clock) -> Game:
    game = lookup.game_on(clock.today) if number is None else lookup.opened_game(number)
    if game is None:
        message = "There is no game today." if number is None else "There is no such game."
        raise NotFound(message, "no_game")
    return game


class DailyView(PlayerAPIView):
    @cached_property
    def clock(self) -> Clock:
        return clock_for(self.request)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        _ = self.clock  # an unknown time zone is refused before anything is written

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, GameChangedError):
            exc = Conflict("This game has just changed. Please load it again.", "game_changed")
        elif isinstance(exc, TooEarlyError):
            exc = Conflict("This game’s day has not begun where you are.", "too_early")
        elif isinstance(exc, UnplayableError):
            exc = NotFound(str(exc), "no_puzzle")
        return super().handle_exception(exc)

    def board(self, choice: Mapping[str, Any]) -> Board[Any]:
        board = self._board(choice)
        if choice.get("version", board.puzzle.version) != board.puzzle.version:
            lookup.forget()  # it may be this worker that is behind
            board = self._board(choice)
            if choice["version"] != board.puzzle.version:
                raise GameChangedError
        return board

    def _board(self, choice: Mapping[str, Any]) -> Board[Any]:
        if pair := choice.get("pair"):
            start, _, end = pair.partition("-")
            return practice.PracticeBoard(
                self.visitor, practice.chosen_puzzle(start, end, self.clock)
            )
        return GameBoard(self.visitor, find_game(choice.get("game"), self.clock), self.clock)
