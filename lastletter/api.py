from dataclasses import asdict
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import APIException, NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.views import PlayerAPIView, validated
from dictionary.words import vocabulary
from lastletter import flashcards, rounds, serializers, transcripts
from lastletter.models import Round

ANKI_HEADER = flashcards.ANKI_HEADER  # release 1 had it here
ROUNDS_A_PAGE = 20

Row = TypeVar("Row")


class NoVocabulary(APIException):
    status_code = 503
    default_code = "no_vocabulary"
    default_detail = "The word cards have not been built. Run seed_dictionary."


@extend_schema(tags=["last letter"])
class RoundView(PlayerAPIView):
    throttle_scope = "moves"
    needs_identity = True

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, Round.DoesNotExist):
            exc = NotFound("You have no such round.", "no_round")
        elif isinstance(exc, rounds.NoVocabularyError):
            exc = NoVocabulary()
        return super().handle_exception(exc)


class RoundsView(RoundView):
    @extend_schema(
        operation_id="lastletter_rounds_list",
        parameters=[serializers.PageSerializer],
        responses=serializers.PastRoundsSerializer,
    )
    def get(self, request: Request) -> Response:
        """The player's rounds, the latest first."""
        query = validated(serializers.PageSerializer, request.query_params)
        theirs = Round.objects.filter(player=self.visitor.player()).order_by("-updated", "id")
        fields = theirs.values("id", "level", "words", "ended", "updated")
        shown, more = page_of(fields, query["page"], ROUNDS_A_PAGE)
        return Response({"rounds": shown, "more": more})

    @extend_schema(request=serializers.NewRoundSerializer, responses=serializers.TurnSerializer)
    def post(self, request: Request) -> Response:
        """Starts a round. The host opens."""
        return Response(
            rounds.start(self.visitor, **validated(serializers.NewRoundSerializer, request.data))
        )


class LatestRoundView(RoundView):
    throttle_scope = "costly"

    @extend_schema(
        parameters=[serializers.TranscriptQuerySerializer],
        responses=serializers.TranscriptSerializer,
    )
    def get(self, request: Request) -> Response:
        """The turns of the round that the player touched last: all, or the `last` few."""
        query = validated(serializers.TranscriptQuerySerializer, request.query_params)
        latest = Round.objects.filter(player=self.visitor.player()).order_by("-updated").first()
        if latest is None:
            return Response({"turns": [], "more": False})
        turns = latest.turns.filter(number__lt=query.get("before", latest.turn_count))
        shown, more = page_of(turns.reverse(), 1, query.get("last", latest.turn_count))
        return Response({"turns": transcripts.replayed(shown[::-1]), "more": more})


class MessagesView(RoundView):
    @extend_schema(request=serializers.MessageSerializer, responses=serializers.TurnSerializer)
    def post(self, request: Request, id: UUID) -> Response:  # noqa: A002 (the route's name for it)
        """Plays a word, asks for a hint or ends the round."""
        message = validated(serializers.MessageSerializer, request.data)
        return Response(rounds.answer(self.visitor, id, **message))


class FlashCardsView(RoundView):
    throttle_scope = "costly"

    @extend_schema(responses={(200, "text/csv"): str})
    def get(self, request: Request, id: UUID) -> HttpResponse:  # noqa: A002
        """The round's words as CSV that Anki imports: front, back."""
        return flashcards.download("last-letter.csv", rounds.find(self.visitor, id).words)


class CardView(APIView):
    throttle_scope = "moves"

    @extend_schema(responses=serializers.CardSerializer, tags=["last letter"])
    def get(self, request: Request, word: str) -> Response:
        """The card for any content word."""
        card = vocabulary.card_for(word)
        if card is None:
            raise NotFound("That is no content word.", "no_card")
        return Response(asdict(card))


def page_of(rows: QuerySet[Any, Row], number: int, size: int) -> tuple[list[Row], bool]:
    """A page, counted from 1, and whether another follows."""
    found = list(rows[(number - 1) * size : number * size + 1])
    return found[:size], len(found) > size
