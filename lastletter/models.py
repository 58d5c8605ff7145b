import uuid
from datetime import date

from django.db import models
from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import Player
from dictionary.words.cards import LEVELS

KNOWN_STABILITY = 21  # days
STAGES = {
    "met": Q(reviewed=None),
    "learning": Q(stability__lt=KNOWN_STABILITY),
    "known": Q(stability__gte=KNOWN_STABILITY),
}


class Round(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="rounds")
    level = models.CharField(max_length=10, choices=[(level, level) for level in LEVELS])
    words = models.JSONField(default=list)  # the host's first, then turn about
    turn_count = models.PositiveIntegerField(default=0)
    hint_word = models.TextField(blank=True)
    hints_given = models.PositiveIntegerField(default=0)  # for `hint_word`
    no_repeats = models.BooleanField(default=False, db_default=False)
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
    """A message and its reply. `transcripts` reads and writes it."""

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


class MetWordQuerySet(models.QuerySet["MetWord"]):
    def matching(self, text: str) -> "MetWordQuerySet":
        return self.filter(Q(word__contains=text) | Q(base=text)) if text else self

    def due_on(self, day: date) -> "MetWordQuerySet":
        """Those that are slipping away first, and then the newest of the unreviewed."""
        due = self.filter(Q(due=None) | Q(due__lte=day))
        return due.order_by(models.F("due").asc(nulls_last=True), "-created", "-id")

    def progress(self) -> dict[str, int]:
        return self.aggregate(**{stage: Count("id", filter=q) for stage, q in STAGES.items()})


class MetWord(models.Model):
    """A word that was on one of the player's cards, and how well they remember it."""

    player = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="met_words", db_index=False
    )
    word = models.TextField()
    base = models.TextField()
    created = models.DateTimeField(default=timezone.now)
    first_round = models.ForeignKey(
        Round, on_delete=models.SET_NULL, null=True, blank=True, related_name="new_words"
    )
    # All empty until its first review. The days are the player's own.
    reviewed = models.DateField(null=True, blank=True)
    due = models.DateField(null=True, blank=True)
    stability = models.FloatField(null=True, blank=True)  # days until recall falls to 90%
    difficulty = models.FloatField(null=True, blank=True)

    objects = MetWordQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("player", "word"), name="one_row_a_word"),)

    def __str__(self) -> str:
        return self.word

    @property
    def stage(self) -> str:
        if self.stability is None:
            return "met"
        return "known" if self.stability >= KNOWN_STABILITY else "learning"
