import uuid
from collections.abc import Sequence

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

# One counter for each number of steps over par; the last takes all the rest.
DISTRIBUTION = ("won", "plus_1", "plus_2", "plus_3", "plus_4", "plus_5", "plus_more")


class Player(models.Model):
    """An anonymous player, known only by the UUID in a cookie."""

    uuid = models.UUIDField(unique=True, default=uuid.uuid4, editable=False)
    created = models.DateTimeField(default=timezone.now)
    # A merged player's row stays as a pointer, so that every old cookie still works.
    merged_into = models.ForeignKey(
        "self", on_delete=models.CASCADE, null=True, blank=True, related_name="aliases"
    )

    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    plus_1 = models.PositiveIntegerField(default=0)
    plus_2 = models.PositiveIntegerField(default=0)
    plus_3 = models.PositiveIntegerField(default=0)
    plus_4 = models.PositiveIntegerField(default=0)
    plus_5 = models.PositiveIntegerField(default=0)
    plus_more = models.PositiveIntegerField(default=0)

    # As it stood on `streak_date`. Whether it has lapsed since is decided on reading.
    current_streak = models.PositiveIntegerField(default=0)
    max_streak = models.PositiveIntegerField(default=0)
    streak_date = models.DateField(null=True, blank=True)

    is_new = False  # made in this transaction, so that there is no history to look up

    class Meta:
        constraints = (
            models.CheckConstraint(
                condition=Q(current_streak__lte=F("max_streak")), name="streak_within_max"
            ),
        )

    def __str__(self) -> str:
        return f"Player {self.pk}"  # never the UUID, which is a credential

    @property
    def distribution(self) -> list[int]:
        return [getattr(self, counter) for counter in DISTRIBUTION]

    @distribution.setter
    def distribution(self, counts: Sequence[int]) -> None:
        for counter, count in zip(DISTRIBUTION, counts, strict=True):
            setattr(self, counter, count)


class TransferCode(models.Model):
    player = models.OneToOneField(Player, on_delete=models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)  # never the code itself
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Code for {self.player}"


class SigningKey(models.Model):
    """The one row that says which secret key signs the players' cookies."""

    fingerprint = models.CharField(max_length=64)  # never the key itself

    class Meta:
        constraints = (models.CheckConstraint(condition=Q(id=1), name="one_signing_key"),)

    def __str__(self) -> str:
        return self.fingerprint[:12]
