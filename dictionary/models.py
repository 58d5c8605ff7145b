import uuid

from django.conf import settings
from django.db import models

from dictionary.spelling import MAX_WORD_LENGTH, PARTS_OF_SPEECH


class CompoundQuerySet(models.QuerySet["Compound"]):
    def accepted(self) -> "CompoundQuerySet":
        return self.filter(accepted=True)

    def export_rows(self) -> list[tuple[object, ...]]:
        rows = self.accepted().values_list("first", "second", "written", "familiar")
        return [("first", "second", "compound", "familiar"), *rows]


class Compound(models.Model):
    class Source(models.TextChoices):
        WRITTEN = "written", "Bundled (model-written)"
        WORDNET = "wordnet", "Bundled (WordNet)"
        EDITOR = "editor", "Added or changed here"

    first = models.CharField("first word", max_length=MAX_WORD_LENGTH)
    second = models.CharField("second word", max_length=MAX_WORD_LENGTH, db_index=True)
    written = models.CharField(
        "written as",
        max_length=2 * MAX_WORD_LENGTH + 4,
        help_text="Such as cowbell or coffee table.",
    )
    familiar = models.BooleanField(
        default=False, help_text="Nearly any adult knows it, so hints and answers may use it."
    )
    # Only an editor's own. The bundle's stay in their files, so an upgrade cannot overwrite one.
    meaning = models.CharField(
        max_length=120,
        blank=True,
        default="",
        db_default="",
        help_text="A short plain line that uses neither half, as it is also a clue. "
        "Empty it to go back to the bundled one.",
    )
    # A removed compound keeps its row, so that a newer bundle cannot bring it back.
    accepted = models.BooleanField(default=True, help_text="Untick to remove it from play.")
    source = models.CharField(max_length=10, choices=Source, default=Source.EDITOR)

    objects = CompoundQuerySet.as_manager()

    class Meta:
        ordering = ("first", "second")
        constraints = (
            models.UniqueConstraint(
                fields=("first", "second"),
                name="one_compound_a_pair",
                violation_error_message="The dictionary already has this pair.",
            ),
        )

    def __str__(self) -> str:
        return self.written


class Edition(models.Model):
    """The one row that says which state the dictionary is in."""

    # Random, not counted: a rolled-back change or a restored backup can never reuse one.
    revision = models.UUIDField(default=uuid.uuid4)
    bundle_digest = models.CharField(max_length=64, blank=True)
    words_digest = models.CharField(max_length=64, blank=True)

    class Meta:
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_edition"),)

    def __str__(self) -> str:
        return str(self.revision)


class Delta(models.Model):
    """Part of what leads from one revision to the next, so that no worker need reload it all."""

    before = models.UUIDField(db_index=True)
    after = models.UUIDField()
    states = models.JSONField()  # as in `compounds.lexicon.State`
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"


class WordQuerySet(models.QuerySet["Word"]):
    def written(self) -> "WordQuerySet":
        return self.exclude(place=None)


class Word(models.Model):
    """One word in one part of speech, with its card. Rebuilt whole, never edited."""

    spelling = models.TextField()
    pos = models.TextField()
    level = models.TextField(blank=True)  # only a written card has one
    meaning = models.TextField()
    example = models.TextField(blank=True)
    collocations = models.TextField(blank=True)
    tip = models.TextField(blank=True)
    weight = models.PositiveIntegerField()  # how common this part of speech is for the word
    # Among the word's written senses, from 0. None for one that is derived from WordNet.
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    further = models.TextField(blank=True, db_default="")  # more meanings, one a line

    objects = WordQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("spelling", "pos"), name="one_card_a_word"),)

    def __str__(self) -> str:
        return f"{self.spelling} ({self.pos})"

    @property
    def is_written(self) -> bool:
        return self.place is not None


class EditedCard(models.Model):
    """An editor's card. It is kept apart from `Word`, so that no upgrade can overwrite it."""

    word = models.CharField(max_length=MAX_WORD_LENGTH, unique=True)
    pos = models.CharField(
        "part of speech", max_length=10, choices=[(pos, pos) for pos in PARTS_OF_SPEECH]
    )
    meaning = models.CharField(max_length=200, help_text="The commonest sense, in plain words.")
    example = models.CharField(max_length=200, help_text="A sentence with this exact word in it.")
    collocations = models.TextField(
        "phrases",
        max_length=500,
        blank=True,
        help_text="One a line, as: shy smile = a nervous smile",
    )
    ipa = models.CharField(
        "pronunciation",
        max_length=80,
        blank=True,
        help_text="In IPA, such as /ʃaɪ/. Leave it empty to use the pronouncing dictionary’s.",
    )
    tip = models.CharField(max_length=200, blank=True, help_text="How to say it.")
    other_senses = models.TextField(
        max_length=1000, blank=True, help_text="One a line, as: verb: To move back in fright."
    )
    updated = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ("word",)
        verbose_name = "word card"

    def __str__(self) -> str:
        return self.word


class Pronunciation(models.Model):
    spelling = models.TextField()
    pos = models.TextField(blank=True)  # empty unless the word sounds different as this one
    sounds = models.TextField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("spelling", "pos"), name="one_sound_a_word"),
        )

    def __str__(self) -> str:
        return self.sounds


class Upload(models.Model):
    """A file that waits between its preview and its confirmation, which any node may serve."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    name = models.CharField(max_length=255)
    data = models.BinaryField()
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
