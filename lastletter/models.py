import uuid

from django.db import models

from accounts.models import Player
from dictionary.words.cards import LEVELS


class Round(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="rounds")
    level = models.CharField(max_length=10, choices=[(level, level) for level in LEVELS])
    words = models.JSONField(default=list)  # the host's first, then turn about
    turn_count = models.PositiveIntegerField(default=0)
    hint_word = models.TextField(blank=True)
    hints_given = models.PositiveIntegerField(default=0)  # for `hint_word`
    ended = models.BooleanField(default=False)
    updated = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return ", ".join(self.words)

    @property
    def letter(self) -> str:
        return str(self.words[-1][-1])

    @property
    def score(self) -> dict[str, int]:
        total = len(self.words)
        return {"total": total, "host": total - total // 2, "player": total // 2}


class Turn(models.Model):
    """A message and its reply, kept as they were shown."""

    round = models.ForeignKey(Round, on_delete=models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    reply = models.JSONField()

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=("round", "number"), name="one_turn_a_number"),
        )

    def __str__(self) -> str:
        return f"Turn {self.number}"
