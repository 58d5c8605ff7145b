from typing import Any

from rest_framework import serializers

from common.fields import FlagField, TextField, WholeNumberField
from dictionary.words.cards import LEVELS
from lastletter.models import STAGES

MAX_MESSAGE_LENGTH = 200

Serializer = serializers.Serializer[Any]


class NewRoundSerializer(Serializer):
    level = serializers.ChoiceField(LEVELS, default="easy", help_text="The host's vocabulary.")
    no_repeats = FlagField(default=False, help_text="Whether a word may be played only once.")


class MessageSerializer(Serializer):
    text = TextField(max_length=MAX_MESSAGE_LENGTH)
    turn = WholeNumberField(
        required=False,
        min_value=1,
        help_text="The last turn's number plus 1. Makes resending safe.",
    )


class CollocationSerializer(Serializer):
    phrase = serializers.CharField()
    gloss = serializers.CharField()


class SenseSerializer(Serializer):
    pos = serializers.CharField()
    meaning = serializers.CharField()
    ipa = serializers.CharField(allow_null=True, help_text="Only where it is said differently.")


class CardSerializer(Serializer):
    word = serializers.CharField()
    base = serializers.CharField(help_text="The word without its inflection.")
    pos = serializers.CharField()
    meaning = serializers.CharField()
    ipa = serializers.CharField(allow_null=True)
    tip = serializers.CharField(allow_null=True)
    example = serializers.CharField(allow_null=True)
    collocations = CollocationSerializer(many=True)
    # A turn that release 1 stored has none of these.
    source = serializers.ChoiceField(["written", "wordnet"], required=False)  # type: ignore[assignment]
    other_senses = SenseSerializer(many=True, required=False)
    note = serializers.CharField(allow_null=True, required=False)


class PartSerializer(Serializer):
    text = serializers.CharField(required=False)
    card = CardSerializer(required=False)


class ScoreSerializer(Serializer):
    total = serializers.IntegerField()
    host = serializers.IntegerField()
    player = serializers.IntegerField()


class TurnSerializer(Serializer):
    id = serializers.UUIDField(help_text="The round's.")
    turn = serializers.IntegerField()
    text = serializers.CharField(allow_null=True, help_text="The message that this answers.")
    branch = serializers.ChoiceField(["open", "play", "hint", "end"])
    accepted = serializers.BooleanField(help_text="Whether words were added to the round.")
    letter = serializers.CharField()
    cards = CardSerializer(many=True)
    parts = PartSerializer(many=True, help_text="The reply in order: lines of text, and cards.")
    markdown = serializers.CharField()
    score = ScoreSerializer()
    new_words = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="At the end: those first met here."
    )


class TranscriptQuerySerializer(Serializer):
    last = serializers.IntegerField(required=False, min_value=1, max_value=10_000)
    before = serializers.IntegerField(
        required=False, min_value=0, max_value=10_000, help_text="A turn's number."
    )


class TranscriptSerializer(Serializer):
    turns = TurnSerializer(many=True, help_text="Empty if the player has no round.")
    more = serializers.BooleanField(help_text="Whether there are earlier ones.")


class PageSerializer(Serializer):
    page = serializers.IntegerField(default=1, min_value=1, max_value=100_000)


class PastRoundSerializer(Serializer):
    id = serializers.UUIDField()
    level = serializers.ChoiceField(LEVELS)
    words = serializers.ListField(child=serializers.CharField())
    ended = serializers.BooleanField()
    updated = serializers.DateTimeField()


class PastRoundsSerializer(Serializer):
    rounds = PastRoundSerializer(many=True)
    more = serializers.BooleanField()


class WordsQuerySerializer(PageSerializer):
    q = TextField(default="", allow_blank=True, help_text="Part of a word, or its base.")
    stage = serializers.ChoiceField(list(STAGES), required=False)


class WordProgressSerializer(Serializer):
    met = serializers.IntegerField(help_text="Not yet reviewed.")
    learning = serializers.IntegerField()
    known = serializers.IntegerField(help_text="Likely to be recalled three weeks after a review.")


class MetWordSerializer(Serializer):
    word = serializers.CharField()
    due = serializers.DateField(allow_null=True, help_text="Null if it is never asked for.")
    stage = serializers.ChoiceField(list(STAGES))
    card = CardSerializer(allow_null=True, help_text="Null if the game now refuses the word.")


class WordsSerializer(Serializer):
    words = MetWordSerializer(many=True)
    more = serializers.BooleanField()
    progress = WordProgressSerializer()


class QuestionSerializer(Serializer):
    id = serializers.IntegerField()
    pos = serializers.CharField()
    form = serializers.CharField(allow_null=True, help_text="Such as plural.")
    meaning = serializers.CharField()
    gap = serializers.CharField(allow_null=True, help_text="The example without the word.")
    first_letter = serializers.CharField()
    letters = serializers.IntegerField()


class SessionSerializer(Serializer):
    questions = QuestionSerializer(many=True)
    more = serializers.BooleanField(help_text="Whether other words are due as well.")
    reviewed_today = serializers.IntegerField()
    next_due = serializers.DateField(allow_null=True, help_text="The next later day with a word.")
    progress = WordProgressSerializer()


class RecallSerializer(Serializer):
    id = WholeNumberField(min_value=1, max_value=2**63 - 1, help_text="The question's.")
    answer = TextField(max_length=MAX_MESSAGE_LENGTH, allow_blank=True)


class RecalledSerializer(Serializer):
    result = serializers.ChoiceField(["right", "nearly", "wrong"])
    card = CardSerializer()
    due = serializers.DateField()
    stage = serializers.ChoiceField(list(STAGES))
    progress = WordProgressSerializer()
