from typing import Any

from django.db import Error
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from dictionary.compounds import redis_set, store
from puzzles.models import Game
from puzzles.timezones import site_clock
from wordchain import storage


class HealthSerializer(serializers.Serializer[Any]):
    status = serializers.CharField(help_text="ok while games can be played, else down.")
    database = serializers.CharField(help_text="ok or down.")
    dictionary = serializers.CharField(help_text="ok, empty or unknown.")
    redis = serializers.CharField(help_text="off, ok, refilling, unusable, down or unknown.")
    storage = serializers.CharField(help_text="ok, full, read-only or failing.")
    today = serializers.CharField(help_text="ok, missing or unknown.")
    days_scheduled = serializers.IntegerField(help_text="Games dated today or later.")


class HealthView(APIView):
    @extend_schema(responses={200: HealthSerializer, 503: HealthSerializer}, tags=["site"])
    def get(self, request: Request) -> Response:
        """The state of each part. 200 while games can be played."""
        parts = report()
        status = 200 if parts["status"] == "ok" else 503
        return Response(parts, status, headers={"Cache-Control": "no-store"})


def report() -> dict[str, Any]:
    parts = {"database": "down", "dictionary": "unknown", "redis": "unknown", "today": "unknown"}
    today = site_clock().today
    try:
        dates = list(Game.objects.filter(date__gte=today).values_list("date", flat=True))
        parts = {
            "database": "ok",
            "dictionary": "ok" if store.current() else "empty",
            "redis": redis_set.state(store.current()),
            "today": "ok" if today in dates else "missing",
        }
    except Error:
        dates = []
    parts["storage"] = storage.state()
    # A gap in the schedule must not make a load balancer drop every node.
    playable = parts["dictionary"] == parts["storage"] == "ok" and bool(dates)
    return {"status": "ok" if playable else "down", **parts, "days_scheduled": len(dates)}
