from typing import Any

from rest_framework import serializers

from common.fields import TextField, WholeNumberField
from dictionary.words.cards import LEVELS

MAX_MESSAGE_LENGTH = 200

Serializer = serializers.Serializer[Any]


class NewRoundSerializer(Serializer):
    level = serializers.ChoiceField(LEVELS, default="easy", help_text="The host's vocabulary.")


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


class CardSerializer(Serializer):
    word = serializers.CharField()
    base = serializers.CharField(help_text="The word without its inflection.")
    pos = serializers.CharField()
    meaning = serializers.CharField()
    ipa = serializers.CharField(allow_null=True)
    tip = serializers.CharField(allow_null=True)
    example = serializers.CharField(allow_null=True)
    collocations = CollocationSerializer(many=True)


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


class TranscriptSerializer(Serializer):
    turns = TurnSerializer(many=True, help_text="Empty if the player has no round.")
