"""Moves, solutions and stats."""

from collections.abc import Sequence
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from dictionary.compounds import checking, store
from puzzles.api import serializers
from puzzles.api.base import TZ, DailyView
from puzzles.play import stats
from puzzles.rules import scoring


def linked(chain: Sequence[str]) -> dict[str, Any]:
    return {"chain": chain, "compounds": checking.compounds(store.current(), chain)}


@extend_schema(parameters=[TZ], tags=["daily"])
class ChainView(DailyView):
    throttle_scope = "moves"

    @extend_schema(request=serializers.MoveSerializer, responses=serializers.VerdictSerializer)
    def post(self, request: Request) -> Response:
        """Checks a chain. With `game`, also saves it up to its first bad link."""
        move = validated(serializers.MoveSerializer, request.data)
        chain = move.pop("chain")
        chosen = any(value is not None for value in move.values())
        verdict = self.board(move).move(chain) if chosen else checking.check(chain)
        code, reason = verdict.refusal or (None, None)
        return Response(
            {
                "valid": verdict.refusal is None,
                "chain": verdict.words,
                "compounds": verdict.compounds,
                "invalid_at": verdict.invalid_at,
                "reason": reason,
                "reason_code": code,
            }
        )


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
        standing = board.standing()
        return Response(
            {
                **vars(standing),
                **linked(standing.chain),
                "solution": standing.solution and linked(standing.solution),
                "answer": linked(board.puzzle.route) if standing.revealed else None,
                "cookie": self.visitor.has_cookie,
                "now": int(self.clock.now.timestamp()),
            }
        )


@extend_schema(parameters=[TZ], tags=["daily"])
class StatsView(DailyView):
    @extend_schema(responses=serializers.StatsSerializer)
    def get(self, request: Request) -> Response:
        """The player's daily games."""
        return Response(vars(stats.read(self.visitor.player(), self.clock)))
