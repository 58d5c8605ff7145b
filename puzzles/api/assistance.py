"""Hints, the answer, and the review after a game."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from common.fields import WholeNumberField
from puzzles.api import serializers as shapes
from puzzles.api.base import TZ, Conflict, DailyView
from puzzles.api.play import linked
from puzzles.play import review
from puzzles.play.scheduled import GameBoard


class HintRequestSerializer(shapes.MoveSerializer):
    stage = WholeNumberField(
        required=False, min_value=1, max_value=50, help_text="For clients that keep no cookie."
    )


class HintSerializer(shapes.Serializer):
    hint = serializers.CharField()
    stage = serializers.IntegerField()
    steps_left = serializers.IntegerField(allow_null=True, help_text="Null at a dead end.")
    step_back = serializers.IntegerField(help_text="How many words to undo at a dead end.")
    pattern = serializers.CharField(allow_null=True, help_text="Such as be__.")
    hints = serializers.IntegerField(help_text="Hints used in this game.")


class StepSerializer(shapes.Serializer):
    word = serializers.CharField()
    compound = serializers.CharField()
    meaning = serializers.CharField(allow_null=True)
    mark = serializers.ChoiceField(["closer", "level", "further"])


class CommunitySerializer(shapes.Serializer):
    solved = serializers.IntegerField()
    at_par = serializers.IntegerField()
    dist = serializers.ListField(child=serializers.IntegerField())


class ReviewSerializer(shapes.Serializer):
    moves = StepSerializer(many=True)
    answer = StepSerializer(many=True, allow_null=True, help_text="Null while they can improve.")
    community = CommunitySerializer(allow_null=True, help_text="Null for practice.")


@extend_schema(parameters=[TZ], tags=["daily"])
class HintView(DailyView):
    throttle_scope = "moves"

    @extend_schema(request=HintRequestSerializer, responses=HintSerializer)
    def post(self, request: Request) -> Response:
        """A hint from the end of the chain. Asking again from there tells more."""
        asked = validated(HintRequestSerializer, request.data)
        hint, used = self.board(asked).hint(asked["chain"], asked.get("stage", 1))
        return Response({**vars(hint), "hints": used})


@extend_schema(parameters=[TZ], tags=["daily"])
class RevealView(DailyView):
    throttle_scope = "moves"

    @extend_schema(request=shapes.ChoiceSerializer, responses=shapes.LinkedChainSerializer)
    def post(self, request: Request) -> Response:
        """A shortest route. From then on the player's result cannot improve."""
        return Response(
            linked(self.board(validated(shapes.ChoiceSerializer, request.data)).reveal())
        )


@extend_schema(parameters=[TZ], tags=["daily"])
class ReviewView(DailyView):
    @extend_schema(parameters=[shapes.ChoiceQuerySerializer], responses=ReviewSerializer)
    def get(self, request: Request) -> Response:
        """The player's moves, a shortest route, and how others did."""
        board = self.board(validated(shapes.ChoiceQuerySerializer, request.query_params))
        standing, puzzle = board.standing(), board.puzzle
        if not (standing.solution or standing.revealed):
            raise Conflict("Finish the game first.", "unfinished")
        settled = standing.revealed or standing.extra == 0
        return Response(
            {
                "moves": review.moves(puzzle, standing.solution or standing.chain),
                "answer": review.moves(puzzle, puzzle.route) if settled else None,
                "community": review.community(board.game) if isinstance(board, GameBoard) else None,
            }
        )
