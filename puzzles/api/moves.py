"""Moves, solutions and stats."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from dictionary.compounds import checking
from puzzles.api import payloads, serializers
from puzzles.api.base import KIND, TZ, DailyView
from puzzles.play import stats
from puzzles.play.standing import Move
from puzzles.rules import scoring


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class ChainView(DailyView):
    throttle_scope = "moves"

    @extend_schema(
        request=serializers.PlayedChainSerializer, responses=serializers.VerdictSerializer
    )
    def post(self, request: Request) -> Response:
        """Checks a chain. With `game`, also saves it, and its tail, up to the first bad link."""
        asked = validated(serializers.PlayedChainSerializer, request.data)
        if asked.get("game") is None and "pair" not in asked:
            return Response(payloads.of_move(_judge(asked["chain"], asked.get("tail"))))
        board = self.board(asked)
        move = board.move(asked["chain"], tail=asked.get("tail"), finish=asked["finish"])
        reply = payloads.of_move(move)
        if move.outcome:
            reply["results"] = payloads.of_results(board, move.outcome, self.clock)
        return Response(reply)


def _judge(chain: list[str], tail: list[str] | None) -> Move:
    """Outside any puzzle."""
    verdict = checking.check(chain)
    upward = None if tail is None else checking.check_tail(tail)
    if upward and (whole := checking.join(verdict, upward)):
        return Move(**vars(whole), tail=checking.TailVerdict(()), joined=True)
    return Move(**vars(verdict), tail=upward)


@extend_schema(
    parameters=[TZ, KIND],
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
        return Response(
            {**outcome, "stats": vars(stats.read(board.player, self.clock, board.kind))}
        )

    def post(self, request: Request) -> Response:
        """The same as PUT."""
        return self.put(request)


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class ProgressView(DailyView):
    @extend_schema(
        parameters=[serializers.ChoiceQuerySerializer], responses=serializers.ProgressSerializer
    )
    def get(self, request: Request) -> Response:
        """Where the player stands in a game."""
        choice = validated(serializers.ChoiceQuerySerializer, request.query_params)
        board = self.board(choice)
        return Response(payloads.of_progress(board, board.standing(), self.clock))


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class StatsView(DailyView):
    @extend_schema(responses=serializers.StatsSerializer)
    def get(self, request: Request) -> Response:
        """The player's results in one series."""
        return Response(vars(stats.read(self.visitor.player(), self.clock, self.kind)))
