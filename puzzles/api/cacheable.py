"""The routes that are the same for everyone: they set no cookie, and may be cached."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from dictionary.compounds import checking, store
from dictionary.compounds.reading import read_chain
from dictionary.spelling import MAX_WORD_LENGTH
from puzzles.api import payloads
from puzzles.api.base import KIND, TZ, clock_for, find_game, kind_for
from puzzles.api.serializers import CompoundSerializer, GameSerializer, PairResultSerializer
from puzzles.play import review
from puzzles.rules.fairness import MAX_CHAIN_WORDS

# Short, because editors may replace an unplayed game or add a compound at any time.
CACHE_SECONDS = 60

WORDS = OpenApiParameter(
    "w[]",
    {
        "type": "array",
        "items": {"type": "string", "minLength": 1, "maxLength": MAX_WORD_LENGTH},
        "minItems": 2,
        "maxItems": MAX_CHAIN_WORDS,
    },
    required=True,
    explode=True,
    description="The chain's words, in order.",
)


def cached(data: object, seconds: int = CACHE_SECONDS) -> Response:
    return Response(data, headers={"Cache-Control": f"public, max-age={seconds}"})


class GameView(APIView):
    @extend_schema(parameters=[TZ, KIND], responses=GameSerializer, tags=["daily"])
    def get(self, request: Request, number: int | None = None) -> Response:
        """Today's game."""
        clock = clock_for(request)
        game = payloads.of_game(find_game(number, clock, kind_for(request)), clock)
        if number is not None:
            return cached(game)
        return cached(game, min(int(game["expires"] - clock.now.timestamp()), CACHE_SECONDS))


class NumberedGameView(GameView):
    @extend_schema(
        operation_id="game_by_number",
        parameters=[TZ, KIND],
        responses=GameSerializer,
        tags=["daily"],
    )
    def get(self, request: Request, number: int | None = None) -> Response:
        """Any game whose date has begun somewhere on earth."""
        return super().get(request, number)


class PairView(APIView):
    @extend_schema(parameters=[WORDS], responses=PairResultSerializer, tags=["daily"])
    def get(self, request: Request) -> Response:
        """Whether each word forms a compound noun with the next."""
        # Checked by hand: on the busiest route a serializer would cost more than all the rest.
        words = request.query_params.getlist("w[]")
        if not 2 <= len(words) <= MAX_CHAIN_WORDS:
            message = f"Give 2 to {MAX_CHAIN_WORDS} words, as in w[]=cow&w[]=bell."
            raise ValidationError({"w[]": message})
        if not all(0 < len(word) <= MAX_WORD_LENGTH and "\0" not in word for word in words):
            raise ValidationError({"w[]": f"A word has 1 to {MAX_WORD_LENGTH} characters, no NUL."})
        return cached({"result": int(checking.links(*words))})


class CompoundView(APIView):
    @extend_schema(responses=CompoundSerializer, tags=["daily"])
    def get(self, request: Request, first: str, second: str) -> Response:
        """How a compound is written, and what it means. The words are read as in a chain."""
        lexicon = store.current()
        fits = max(len(first), len(second)) <= MAX_WORD_LENGTH
        reading = read_chain([first, second], lexicon.among) if fits else None
        if reading is None or reading.invalid_at is not None:
            raise NotFound("That isn’t a compound noun we know.", "not_compound")
        pairs = lexicon.spellings_of(*reading.words)
        familiar = any(after in lexicon.familiar.after(word) for word, after in pairs)
        return cached({**review.explain(*reading.words), "familiar": familiar})
