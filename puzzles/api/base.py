"""What the daily game's views share: the player's clock, and finding the puzzle they mean."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django.contrib import auth
from django.http import HttpRequest
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import APIException, NotFound, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import PlayerAPIView
from common import zones
from puzzles.models import Game
from puzzles.play import practice
from puzzles.play.boards import Board
from puzzles.play.scheduled import GameBoard, GameChangedError, TooEarlyError
from puzzles.rules.days import Clock
from puzzles.rules.fairness import UnplayableError
from puzzles.rules.series import Kind
from puzzles.schedule import lookup

TZ = OpenApiParameter(
    "tz", description="The player's IANA time zone, such as Europe/London. Default: the site's."
)
KIND = OpenApiParameter(
    "kind", enum=list(map(str, Kind)), default="daily", description="The series."
)


class Conflict(APIException):
    status_code = 409


def clock_for(request: HttpRequest) -> Clock:
    return Clock(timezone.now(), zones.of_request(request))


def kind_for(request: HttpRequest) -> Kind:
    try:
        return Kind(request.GET.get("kind", Kind.DAILY))
    except ValueError:
        raise ValidationError({"kind": "Use daily or journey."}) from None


def find_game(number: int | None, clock: Clock, kind: Kind = Kind.DAILY) -> Game:
    game = lookup.game_on(clock.today, kind) if number is None else lookup.opened_game(number, kind)
    if game is None:
        message = (
            f"There is no {kind.noun} today."
            if number is None
            else f"There is no such {kind.noun}."
        )
        raise NotFound(message, "no_game")
    return game


class DailyView(PlayerAPIView):
    @cached_property
    def clock(self) -> Clock:
        return clock_for(self.request)

    @cached_property
    def kind(self) -> Kind:
        return kind_for(self.request)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        _ = self.clock, self.kind  # an unknown one is refused before anything is written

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
            start, *rest = pair.split("-")
            *via, end = rest or [""]
            try:
                puzzle = practice.chosen_puzzle(start, end, self.clock, via)
            except practice.LiveError as error:
                if not auth.get_user(self.request).has_perm("puzzles.view_game"):
                    raise
                puzzle = error.puzzle  # an editor's preview
            return practice.PracticeBoard(self.visitor, puzzle)
        game = find_game(choice.get("game"), self.clock, self.kind)
        return GameBoard(self.visitor, game, self.clock)
