"""The player's words across rounds, and their review."""

from dataclasses import asdict
from datetime import date
from typing import Any

from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from common import zones
from dictionary.words import vocabulary
from dictionary.words.vocabulary import Lesson
from lastletter import flashcards, reviews, serializers
from lastletter.api import RoundView, page_of
from lastletter.models import STAGES, MetWord, MetWordQuerySet

WORDS_A_PAGE = 100
ZONE = OpenApiParameter("tz", description="The player's IANA time zone, for their day.")


class StudyView(RoundView):
    def today(self) -> date:
        return timezone.localdate(timezone=zones.of_request(self.request))

    def words(self) -> MetWordQuerySet:
        return MetWord.objects.filter(player=self.visitor.player())


class WordsView(StudyView):
    @extend_schema(
        parameters=[serializers.WordsQuerySerializer, ZONE], responses=serializers.WordsSerializer
    )
    def get(self, request: Request) -> Response:
        """Every word on the player's cards, the host's included, the newest first."""
        query = validated(serializers.WordsQuerySerializer, request.query_params)
        words, today = self.words(), self.today()
        found = words.matching(vocabulary.spelled(query["q"])).order_by("-created", "-id")
        if stage := query.get("stage"):
            found = found.filter(STAGES[stage])
        shown, more = page_of(found, query["page"], WORDS_A_PAGE)
        lessons = {each.card.word: each for each in vocabulary.lessons(met.word for met in shown)}
        listed = [_listed(met, lessons.get(met.word), today) for met in shown]
        return Response({"words": listed, "more": more, "progress": words.progress()})


class AllFlashCardsView(StudyView):
    throttle_scope = "transfers"  # as costly as the player's download

    @extend_schema(responses={(200, "text/csv"): str})
    def get(self, request: Request) -> HttpResponse:
        """All the player's words as CSV that Anki imports: front, back."""
        words = self.words().order_by("created", "id").values_list("word", flat=True)
        return flashcards.download("my-words.csv", words)


class ReviewsView(StudyView):
    @extend_schema(parameters=[ZONE], responses=serializers.SessionSerializer)
    def get(self, request: Request) -> Response:
        """Up to ten questions on the words that are due."""
        return Response(reviews.session(self.words(), self.today()))

    @extend_schema(
        parameters=[ZONE],
        request=serializers.RecallSerializer,
        responses=serializers.RecalledSerializer,
    )
    def post(self, request: Request) -> Response:
        """Judges an answer, schedules the word, and shows its card."""
        recall = validated(serializers.RecallSerializer, request.data)
        try:
            return Response(
                reviews.answer(self.visitor, recall["id"], recall["answer"], self.today())
            )
        except MetWord.DoesNotExist:
            raise NotFound("You have no such word.", "no_word") from None


def _listed(met: MetWord, lesson: Lesson | None, today: date) -> dict[str, Any]:
    return {
        "word": met.word,
        "due": (met.due or today) if lesson and reviews.is_askable(lesson) else None,
        "stage": met.stage,
        "card": asdict(lesson.card) if lesson else None,
    }
