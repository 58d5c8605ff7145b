"""The routes that are the same for everyone: they set no cookie, and may be cached."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.views import APIView

from dictionary.compounds import checking
from dictionary.spelling import MAX_WORD_LENGTH
from puzzles.api.base import TZ, clock_for, find_game
from puzzles.api.serializers import GameSerializer, PairResultSerializer, describe

# Short, because editors may replace an unplayed game or add a compound at any time.
CACHE_SECONDS = 60

ENCODER = json.JSONEncoder(separators=(",", ":"))

PAIR = OpenApiParameter(
    "w[]",
    {
        "type": "array",
        "items": {"type": "string", "minLength": 1, "maxLength": MAX_WORD_LENGTH},
        "minItems": 2,
        "maxItems": 2,
    },
    required=True,
    explode=True,
    description="The two words, in order.",
)


def cacheable(data: object, seconds: int = CACHE_SECONDS) -> HttpResponse:
    # Not DRF's Response: on the two busiest routes its rendering shows in the benchmark.
    headers = {"Cache-Control": f"public, max-age={seconds}"}
    return HttpResponse(ENCODER.encode(data), "application/json", headers=headers)


class PublicView(APIView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """A good GET needs none of DRF's checks, which would cost more than answering it."""
        if request.method != "GET":
            return super().dispatch(request, *args, **kwargs)
        try:
            return self.get(request, *args, **kwargs)
        except Exception as error:  # noqa: BLE001 (DRF raises again what it does not handle)
            self.request, self.headers = self.initialize_request(request), {}
            self.format_kwarg = None
            return self.finalize_response(self.request, self.handle_exception(error))

    def get(self, request: HttpRequest) -> HttpResponse:
        raise NotImplementedError


class GameView(PublicView):
    @extend_schema(parameters=[TZ], responses=GameSerializer, tags=["daily"])
    def get(self, request: HttpRequest, number: int | None = None) -> HttpResponse:
        """Today's game."""
        clock = clock_for(request)
        game = find_game(number, clock)
        expires = int(clock.end_of(game.date).timestamp())
        data = {
            **describe(game.puzzle),
            "expires": expires,
            "number": game.number,
            "date": game.date.isoformat(),
        }
        if number is not None:
            return cacheable(data)
        return cacheable(data, min(int(expires - clock.now.timestamp()), CACHE_SECONDS))


class NumberedGameView(GameView):
    @extend_schema(
        operation_id="game_by_number", parameters=[TZ], responses=GameSerializer, tags=["daily"]
    )
    def get(self, request: HttpRequest, number: int | None = None) -> HttpResponse:
        """Any game whose date has begun somewhere on earth."""
        return super().get(request, number)


class PairView(PublicView):
    @extend_schema(parameters=[PAIR], responses=PairResultSerializer, tags=["daily"])
    def get(self, request: HttpRequest) -> HttpResponse:
        """Whether two words form a compound noun."""
        # Checked by hand: on the busiest route a serializer would cost more than all the rest.
        pair = request.GET.getlist("w[]")
        try:
            first, second = pair
        except ValueError:
            raise ValidationError({"w[]": "Give two words, as in w[]=cow&w[]=bell."}) from None
        if not all(0 < len(word) <= MAX_WORD_LENGTH and "\0" not in word for word in pair):
            raise ValidationError({"w[]": f"A word has 1 to {MAX_WORD_LENGTH} characters, no NUL."})
        return cacheable({"result": int(checking.links(first, second))})
