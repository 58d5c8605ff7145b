"""Hints, the answer, and the review after a game."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from puzzles.api import payloads
from puzzles.api import serializers as shapes
from puzzles.api.base import KIND, TZ, Conflict, DailyView


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class HintView(DailyView):
    throttle_scope = "moves"

    @extend_schema(request=shapes.HintRequestSerializer, responses=shapes.HintSerializer)
    def post(self, request: Request) -> Response:
        """A hint for the gap after the chain. Asking again from there tells more."""
        asked = validated(shapes.HintRequestSerializer, request.data)
        hint, used = self.board(asked).hint(
            asked["chain"], asked.get("stage", 1), asked.get("tail", ()), backward=asked["backward"]
        )
        return Response(payloads.of_hint(hint, used))


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class RevealView(DailyView):
    throttle_scope = "moves"

    @extend_schema(request=shapes.ChoiceSerializer, responses=shapes.AnswerSerializer)
    def post(self, request: Request) -> Response:
        """A shortest route. From then on the player's result cannot improve."""
        board = self.board(validated(shapes.ChoiceSerializer, request.data))
        board.reveal()
        return Response(payloads.of_answer(board.puzzle))


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class ReviewView(DailyView):
    @extend_schema(parameters=[shapes.ChoiceQuerySerializer], responses=shapes.ReviewSerializer)
    def get(self, request: Request) -> Response:
        """The player's moves, a shortest route, and how others did."""
        board = self.board(validated(shapes.ChoiceQuerySerializer, request.query_params))
        standing = board.standing()
        if not (standing.solution or standing.revealed):
            raise Conflict("Finish the game first.", "unfinished")
        return Response(payloads.of_review(board, standing, self.clock))
