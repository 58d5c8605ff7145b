"""More to play: the archive, practice and challenges."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import validated
from common.fields import TextField
from dictionary import spelling
from puzzles.api import payloads
from puzzles.api import serializers as shapes
from puzzles.api.base import KIND, TZ, DailyView
from puzzles.models import Progress, Solution
from puzzles.play import practice
from puzzles.rules import scoring
from puzzles.rules.series import Kind
from puzzles.schedule import lookup

PAGE_SIZE = 60


class ArchiveQuerySerializer(shapes.Serializer):
    before = serializers.IntegerField(
        required=False, min_value=0, max_value=shapes.MAX_GAME_NUMBER, help_text="A game's number."
    )


class ArchivedGameSerializer(shapes.PuzzleSerializer):
    number = serializers.IntegerField()
    date = serializers.DateField()
    state = serializers.ChoiceField(["unplayed", "begun", "revealed", "solved"])
    extra = serializers.IntegerField(allow_null=True)


class ArchiveSerializer(shapes.Serializer):
    games = ArchivedGameSerializer(many=True)
    more = serializers.BooleanField()


class PuzzleQuerySerializer(shapes.Serializer):
    steps = serializers.ChoiceField(
        practice.PARS + practice.JOURNEY_PARS,
        required=False,
        help_text="Par, for a random puzzle: 2 to 4 (default 3), or 6 to 10 for a Journey.",
    )
    start = TextField(required=False, help_text="With `end`, for a chosen one.")
    end = TextField(required=False)
    pair = TextField(
        required=False,
        max_length=shapes.MAX_WORDS_TEXT,
        help_text="Or one that was chosen before.",
    )
    chain = TextField(
        required=False,
        max_length=shapes.MAX_WORDS_TEXT,
        help_text="Or a chain, such as “dog house boat engine”, for a Journey of its length.",
    )


class PracticeSerializer(shapes.PuzzleSerializer):
    pair = serializers.CharField(help_text="Send it in place of `game` to play this puzzle.")


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class ArchiveView(DailyView):
    @extend_schema(parameters=[ArchiveQuerySerializer], responses=ArchiveSerializer)
    def get(self, request: Request) -> Response:
        """Past games, newest first, with how far the player got in each."""
        query = validated(ArchiveQuerySerializer, request.query_params)
        before = query.get("before", shapes.MAX_GAME_NUMBER)
        games = lookup.games_before(self.clock.today, before, PAGE_SIZE + 1, self.kind)
        states, extras = {}, {}
        if games and (player := self.visitor.player()):
            ids = [game.pk for game in games]
            own = {"player": player, "game__gte": min(ids), "game__lte": max(ids)}
            extras = dict(Solution.objects.filter(**own).values_list("game", "extra"))
            pars = {game.pk: game.shortest_path for game in games}
            attempts = Progress.objects.filter(**own).values_list("game", "revealed", "solution")
            for game_id, revealed, later in attempts:
                states[game_id] = "revealed" if revealed else "begun"
                if later and game_id in pars:
                    extra = scoring.extra_steps(later, pars[game_id])
                    extras[game_id] = min(extra, extras.get(game_id, extra))
        rows = [
            {
                **shapes.describe(game.puzzle),
                **game.credits,
                "number": game.number,
                "date": game.date.isoformat(),
                "state": "solved" if game.pk in extras else states.get(game.pk, "unplayed"),
                "extra": extras.get(game.pk),
            }
            for game in games[:PAGE_SIZE]
        ]
        return Response({"games": rows, "more": len(games) > PAGE_SIZE})


@extend_schema(parameters=[TZ, KIND], tags=["daily"])
class PuzzleView(DailyView):
    throttle_scope = "costly"

    @extend_schema(parameters=[PuzzleQuerySerializer], responses=PracticeSerializer)
    def get(self, request: Request) -> Response:
        """A practice puzzle: random at a chosen par, between chosen words, or from a chain."""
        query = validated(PuzzleQuerySerializer, request.query_params)
        if pair := query.get("pair"):
            puzzle = self.board({"pair": pair}).puzzle
        elif "start" in request.query_params or "end" in request.query_params:
            puzzle = practice.typed_puzzle(query.get("start", ""), query.get("end", ""), self.clock)
        elif "chain" in request.query_params:
            typed = spelling.words_in(query.get("chain", "")) or [""]
            puzzle = practice.own_puzzle(typed, self.clock)
        else:
            puzzle = practice.random_puzzle(self._par(query.get("steps")), self.clock, self.kind)
        return Response(payloads.of_practice(puzzle))

    def _par(self, steps: int | None) -> int:
        pars, usual = (practice.PARS, 3) if self.kind is Kind.DAILY else (practice.JOURNEY_PARS, 6)
        if steps not in {None, *pars}:
            raise ValidationError({"steps": f"Choose {pars[0]} to {pars[-1]}."}, "invalid_choice")
        return steps or usual
