import re
import unicodedata
from typing import Any

from rest_framework import serializers

from common.fields import TextField
from leagues.models import MAX_NAME_LENGTH, MAX_NICKNAME_LENGTH

Serializer = serializers.Serializer[Any]

# Controls, the marks that reverse the text around them, and letters that look like a space.
UNWANTED = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u115f\u1160\u2800\u3164\uffa0]"
)


class NameField(TextField):
    """One line in any script, with something to see in it."""

    default_error_messages = {"blank": "Type at least one letter or symbol."}  # noqa: RUF012

    def to_internal_value(self, data: object) -> str:
        text = unicodedata.normalize("NFC", super().to_internal_value(data))
        name = " ".join(UNWANTED.sub(" ", text).split())
        if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
            self.fail("blank")
        return name


class InviteField(TextField):
    def __init__(self) -> None:
        super().__init__(max_length=200, help_text="The code, or the whole link.")

    def to_internal_value(self, data: object) -> str:
        return super().to_internal_value(data).strip().rpartition("=")[2]


class NameSerializer(Serializer):
    name = NameField(max_length=MAX_NAME_LENGTH)


class NicknameSerializer(Serializer):
    nickname = NameField(max_length=MAX_NICKNAME_LENGTH)


class InviteSerializer(Serializer):
    invite = InviteField()


class NewLeagueSerializer(NameSerializer, NicknameSerializer):
    pass


class JoinSerializer(InviteSerializer, NicknameSerializer):
    pass


class JoinedSerializer(Serializer):
    id = serializers.IntegerField()


class StartedSerializer(JoinedSerializer):
    invite = serializers.CharField(help_text="Its link is /friends#invite=…")


class InvitationSerializer(Serializer):
    name = serializers.CharField()
    id = serializers.IntegerField(allow_null=True, help_text="Null unless they are a member.")


class OwnLeagueSerializer(JoinedSerializer):
    name = serializers.CharField()
    nickname = serializers.CharField()


class OwnLeaguesSerializer(Serializer):
    leagues = OwnLeagueSerializer(many=True)


class MemberResultSerializer(Serializer):
    extra = serializers.IntegerField()
    hints = serializers.IntegerField()
    points = serializers.IntegerField()
    chain = serializers.ListField(
        child=serializers.CharField(),
        allow_null=True,
        help_text="Another's is null until the viewer's result is settled, or if it is crude.",
    )


class MemberSerializer(JoinedSerializer):
    nickname = serializers.CharField()
    you = serializers.BooleanField()
    founder = serializers.BooleanField()
    points = serializers.IntegerField(help_text="This week.")
    today = serializers.DictField(
        child=MemberResultSerializer(), allow_null=True, help_text="By series. Null with none."
    )


class LastWeekSerializer(Serializer):
    winners = serializers.ListField(child=serializers.CharField())
    points = serializers.IntegerField()


class LeagueSerializer(StartedSerializer):
    name = serializers.CharField()
    week = serializers.DateField(help_text="Its Monday.")
    games = serializers.DictField(help_text="Today's, by series: `from`, `to` and `settled`.")
    members = MemberSerializer(many=True, help_text="The best first.")
    last_week = LastWeekSerializer(allow_null=True)
