"""The player's results by day, for the calendar."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from puzzles.api import serializers as shapes
from puzzles.api.base import KIND, TZ, DailyView
from puzzles.play import calendar, stats
from puzzles.schedule import lookup


class HistoryQuerySerializer(shapes.Serializer):
    month = serializers.DateField(
        required=False,
        input_formats=["%Y-%m", "%Y-%m-%d"],
        help_text="For `games`, such as 2027-01. Default: this one.",
    )


class DaySerializer(shapes.Serializer):
    date = serializers.DateField()
    number = serializers.IntegerField()


class DayResultSerializer(DaySerializer):
    extra = serializers.IntegerField(allow_null=True, help_text="Null if they gave up.")
    hints = serializers.IntegerField(allow_null=True)
    counted = serializers.BooleanField(help_text="Solved on its day, and so in the stats.")
    excused = serializers.BooleanField(help_text="Not in the stats, but it kept the streak.")


class HistorySerializer(shapes.Serializer):
    results = DayResultSerializer(many=True, help_text="All of them, the oldest first.")
    pars_without_hints = serializers.IntegerField()
    stats = shapes.StatsSerializer()
    games = DaySerializer(many=True, help_text="The month's, up to today.")
    first_day = serializers.DateField(allow_null=True, help_text="Of the series.")
    today = serializers.DateField()


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class HistoryView(DailyView):
    throttle_scope = "moves"

    @extend_schema(parameters=[HistoryQuerySerializer], responses=HistorySerializer)
    def get(self, request: Request) -> Response:
        """Each game that the player solved or gave up, and the games of one month."""
        player, today = self.visitor.player(), self.clock.today
        month = validated(HistoryQuerySerializer, request.query_params).get("month", today)
        return Response(
            {
                "results": calendar.results(player, self.kind),
                "pars_without_hints": calendar.pars_without_hints(player, self.kind),
                "stats": vars(stats.read(player, self.clock, self.kind)),
                "games": calendar.games_in(month, today, self.kind),
                "first_day": next(iter(lookup.scheduled_dates(self.kind)), None),
                "today": today,
            }
        )
