"""The shapes of the daily game's requests and responses."""

from typing import Any

from rest_framework import serializers

from common.fields import FlagField, TextField, WholeNumberField
from dictionary.spelling import MAX_WORD_LENGTH
from puzzles.play.standing import Outcome, Uncounted
from puzzles.rules.fairness import MAX_CHAIN_WORDS, Puzzle

MAX_GAME_NUMBER = 10**8
MAX_WORDS_TEXT = MAX_CHAIN_WORDS * (MAX_WORD_LENGTH + 1)

Serializer = serializers.Serializer[Any]


class ChainField(serializers.ListField):
    child = TextField()

    def __init__(self, *, min_length: int = 1, **kwargs: Any) -> None:
        super().__init__(min_length=min_length, max_length=MAX_CHAIN_WORDS, **kwargs)


def words(**kwargs: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **kwargs)


class ChoiceSerializer(Serializer):
    game = WholeNumberField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_GAME_NUMBER,
        help_text="Its number.",
    )
    pair = TextField(
        required=False,
        max_length=MAX_WORDS_TEXT,
        help_text="In place of `game`: a practice puzzle, such as cow-hop or dog-boat-light-blade.",
    )
    version = TextField(
        required=False,
        max_length=MAX_WORDS_TEXT,
        help_text="The puzzle on screen, as from-via-to-steps. If it has changed: 409.",
    )


class ChoiceQuerySerializer(ChoiceSerializer):
    game = serializers.IntegerField(  # type: ignore[assignment]
        required=False, min_value=0, max_value=MAX_GAME_NUMBER, help_text="Default: today's."
    )


class MoveSerializer(ChoiceSerializer):
    chain = ChainField(help_text="Every word so far, the start included.")


class HalvesSerializer(MoveSerializer):
    tail = ChainField(
        required=False,
        min_length=0,
        help_text="Words built upward, in order, ending in the target or the next stop.",
    )


class PlayedChainSerializer(HalvesSerializer):
    finish = FlagField(
        default=False, help_text="Also submit the chain if it is whole, and add `results`."
    )


def describe(puzzle: Puzzle) -> dict[str, Any]:
    """What anyone may know of a puzzle."""
    stops = {"via": puzzle.via} if puzzle.via else {}
    return {"from": puzzle.start, "to": puzzle.end, "steps": puzzle.steps, **stops}


class LegSerializer(Serializer):
    steps = serializers.IntegerField(help_text="Its par.")
    compound = serializers.CharField(allow_null=True, help_text="Given, for a leg of one step.")


class PuzzleSerializer(Serializer):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # "from" cannot be an attribute's name.
        ends = {"from": serializers.CharField(), "to": serializers.CharField()}
        return {**ends, **super().get_fields()}

    steps = serializers.IntegerField(help_text="Par: the fewest links that reach the target.")
    via = words(required=False, help_text="The stops, if it has any.")
    legs = LegSerializer(many=True, required=False)
    title = serializers.CharField(required=False)
    author = serializers.CharField(required=False)


class GameSerializer(PuzzleSerializer):
    expires = serializers.IntegerField(help_text="When its day ends, in Unix seconds.")
    number = serializers.IntegerField()
    date = serializers.DateField()


class PairResultSerializer(Serializer):
    result = serializers.IntegerField(min_value=0, max_value=1)


class StatsSerializer(Serializer):
    played = serializers.IntegerField()
    solved = serializers.IntegerField()
    won = serializers.IntegerField(help_text="Solved at par.")
    current_streak = serializers.IntegerField()
    max_streak = serializers.IntegerField()
    dist = serializers.ListField(
        child=serializers.IntegerField(), help_text="Games solved at +0 to +5, and more."
    )


class OutcomeSerializer(Serializer):
    success = serializers.BooleanField()
    extra = serializers.IntegerField(required=False, help_text="This chain's steps over par.")
    reason = serializers.CharField(required=False)
    stats = StatsSerializer()


class LinkedChainSerializer(Serializer):
    chain = words()
    compounds = words()


class SolvedChainSerializer(LinkedChainSerializer):
    hints = serializers.IntegerField(help_text="Those used by the time it was made.")


class AnswerSerializer(LinkedChainSerializer):
    note = serializers.CharField(allow_null=True, help_text="Why it is not a shortest chain.")


class ProgressSerializer(LinkedChainSerializer):
    tail = words(help_text="Empty, or ending in the target or a stop.")
    tail_compounds = words()
    solution = SolvedChainSerializer(allow_null=True, help_text="The player's best.")
    answer = AnswerSerializer(allow_null=True, help_text="Once it has been revealed.")
    extra = serializers.IntegerField(allow_null=True)
    counted = serializers.BooleanField(help_text="Whether the solution is in the stats.")
    counted_extra = serializers.IntegerField(
        allow_null=True, help_text="Of the result in the stats, which a later chain may beat."
    )
    counts = serializers.BooleanField(help_text="Whether finishing now would count in the stats.")
    uncounted = serializers.ChoiceField(
        list(map(str, Uncounted)), allow_null=True, help_text="Why not."
    )
    deadline = serializers.IntegerField(
        allow_null=True, help_text="Until when finishing keeps the streak, in Unix seconds."
    )
    hints = serializers.IntegerField()
    revealed = serializers.BooleanField()
    cookie = serializers.BooleanField(help_text="Whether the request carried a player's cookie.")
    cookie_problem = serializers.CharField(allow_null=True, help_text="Why it could not be read.")
    now = serializers.IntegerField(help_text="The server's time, in Unix seconds.")


class HintRequestSerializer(HalvesSerializer):
    backward = FlagField(default=False, help_text="Ask about the word before the tail.")
    stage = WholeNumberField(
        required=False, min_value=1, max_value=50, help_text="For clients that keep no cookie."
    )


class HintSerializer(Serializer):
    hint = serializers.CharField()
    stage = serializers.IntegerField()
    steps_left = serializers.IntegerField(
        allow_null=True, help_text="That remain to be built, in all legs. Null at a dead end."
    )
    step_back = serializers.IntegerField(help_text="How many words to undo at a dead end.")
    tail_step_back = serializers.IntegerField(help_text="And how many of the tail's.")
    back_to_par = serializers.IntegerField(help_text="Words to undo for par to be possible.")
    tail_back_to_par = serializers.IntegerField(help_text="How many of those are the tail's.")
    clue = serializers.CharField(allow_null=True, help_text="The next link's meaning.")
    pattern = serializers.CharField(allow_null=True, help_text="Such as be__.")
    letters_follow = serializers.BooleanField(help_text="The next hint will give a first letter.")
    hints = serializers.IntegerField(help_text="Hints used in this game.")


class MeaningSerializer(Serializer):
    compound = serializers.CharField()
    meaning = serializers.CharField(allow_null=True)
    source = serializers.CharField(  # type: ignore[assignment]  # DRF collects it first
        allow_null=True, help_text="Of the meaning: written (by a model), editor or wordnet."
    )


class CompoundSerializer(MeaningSerializer):
    familiar = serializers.BooleanField()


class LinkSerializer(MeaningSerializer):
    word = serializers.CharField()


class TailLinkSerializer(LinkSerializer):
    to = serializers.CharField()


class StepSerializer(LinkSerializer):
    mark = serializers.ChoiceField(["closer", "level", "further"])
    better = LinkSerializer(allow_null=True, help_text="A closer move, once they cannot improve.")


class CrowdRouteSerializer(Serializer):
    chain = words()
    players = serializers.IntegerField()


class MapSerializer(Serializer):
    fewest_steps = serializers.IntegerField(help_text="Par, unless the dictionary has changed.")
    shortest_routes = serializers.IntegerField(help_text="How many routes take that few.")
    examples = serializers.ListField(child=words(), help_text="Some of them.")
    own = words(allow_null=True, help_text="The player's solution, unless it may not be shown.")
    own_players = serializers.IntegerField(allow_null=True, help_text="Counted results with it.")


class CommunitySerializer(Serializer):
    solved = serializers.IntegerField()
    at_par = serializers.IntegerField()
    dist = serializers.ListField(child=serializers.IntegerField())
    routes = CrowdRouteSerializer(
        many=True, required=False, help_text="Up to 30, commonest first, once they cannot improve."
    )


class ReviewSerializer(Serializer):
    moves = StepSerializer(many=True)
    tail = TailLinkSerializer(many=True, help_text="What was built upward, if it never joined.")
    answer = StepSerializer(many=True, allow_null=True, help_text="Null while they can improve.")
    answer_note = serializers.CharField(
        allow_null=True, help_text="Why it is not a shortest chain."
    )
    community = CommunitySerializer(allow_null=True, help_text="Null for practice.")
    map = MapSerializer(allow_null=True, help_text="Null while they can improve.")
    up_next = serializers.CharField(allow_null=True, help_text="A series still to finish today.")


class ResultsSerializer(Serializer):
    outcome = serializers.ChoiceField(
        list(map(str, Outcome)), help_text="What became of the chain."
    )
    progress = ProgressSerializer()
    stats = StatsSerializer()
    review = ReviewSerializer()
    pars_without_hints = serializers.IntegerField()


class HalfVerdictSerializer(Serializer):
    valid = serializers.BooleanField()
    chain = words(help_text="The words as they were understood.")
    compounds = words(help_text="One for each good link.")
    invalid_at = serializers.IntegerField(allow_null=True, help_text="The wrong word's index.")
    reason = serializers.CharField(allow_null=True)
    reason_code = serializers.CharField(allow_null=True)


class VerdictSerializer(HalfVerdictSerializer):
    tail = words(required=False, help_text="If one was sent: its linked words, as saved.")
    tail_verdict = HalfVerdictSerializer(required=False)
    joined = serializers.BooleanField(required=False, help_text="If so, `chain` holds both.")
    results = ResultsSerializer(required=False, help_text="After a finishing move.")
