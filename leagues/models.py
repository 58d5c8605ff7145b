import secrets

from django.db import models
from django.utils import timezone

from accounts.models import Player

MAX_NAME_LENGTH = 40
MAX_NICKNAME_LENGTH = 24


def new_invite() -> str:
    return secrets.token_urlsafe(16)


class League(models.Model):
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    invite = models.CharField(max_length=32, unique=True, default=new_invite)

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """The earliest is the league's founder, so one who leaves is followed by the next."""

    league = models.ForeignKey(
        League, on_delete=models.CASCADE, related_name="members", db_index=False
    )
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="memberships")
    nickname = models.CharField(max_length=MAX_NICKNAME_LENGTH)
    joined = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=("league", "player"), name="one_member_a_player"),
        )

    def __str__(self) -> str:
        return self.nickname
