"""Moves, solutions and stats."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from dictionary.compounds import checking
from puzzles.api import payloads, serializers
from puzzles.api.base import TZ, DailyView
from puzzles.play import stats
from puzzles.rules import scoring


@extend_schema(parameters=[TZ], tags=["daily"])
class ChainView(DailyView):
    throttle_scope = "moves"

    @extend_schema(
        request=serializers.PlayedChainSerializer, responses=serializers.VerdictSerializer
    )
    def post(self, request: Request) -> Response:
        """Checks a chain. With `game`, also saves it up to its first bad link."""
        move = validated(serializers.PlayedChainSerializer, request.data)
        if move.get("game") is None and "pair" not in move:
            return Response(payloads.of_verdict(checking.check(move["chain"])))
        board = self.board(move)
        verdict = board.move(move["chain"], finish=move["finish"])
        reply = payloads.of_verdict(verdict)
        if move["finish"] and board.is_solved_by(verdict):
            reply["results"] = payloads.of_results(board, self.clock)
        return Response(reply)


@extend_schema(
    parameters=[TZ],
    request=serializers.MoveSerializer,
    responses=serializers.OutcomeSerializer,
    tags=["daily"],
)
class SolutionView(DailyView):
    throttle_scope = "moves"

    def put(self, request: Request) -> Response:
        """Submits a whole chain. The player's best result stands, so repeating is safe."""
        move = validated(serializers.MoveSerializer, request.data)
        board = self.board(move)
        verdict = board.solve(move["chain"])
        if verdict.refusal:
            outcome = {"success": False, "reason": verdict.refusal.message}
        else:
            extra = scoring.extra_steps(verdict.words, board.puzzle.steps)
            outcome = {"success": True, "extra": extra}
        return Response({**outcome, "stats": vars(stats.read(board.player, self.clock))})

    def post(self, request: Request) -> Response:
        """The same as PUT."""
        return self.put(request)


@extend_schema(parameters=[TZ], tags=["daily"])
class ProgressView(DailyView):
    @extend_schema(
        parameters=[serializers.ChoiceQuerySerializer], responses=serializers.ProgressSerializer
    )
    def get(self, request: Request) -> Response:
        """Where the player stands in a game."""
        choice = validated(serializers.ChoiceQuerySerializer, request.query_params)
        board = self.board(choice)
        return Response(payloads.of_progress(board, board.standing(), self.clock))


@extend_schema(parameters=[TZ], tags=["daily"])
class StatsView(DailyView):
    @extend_schema(responses=serializers.StatsSerializer)
    def get(self, request: Request) -> Response:
        """The player's daily games."""
        return Response(vars(stats.read(self.visitor.player(), self.clock)))
