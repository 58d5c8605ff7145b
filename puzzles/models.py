import datetime
import hashlib
from itertools import pairwise
from typing import Any

from django.db import models
from django.db.models import F, OuterRef, Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import Player
from dictionary.compounds.graph import Pair
from dictionary.spelling import MAX_WORD_LENGTH
from puzzles.rules.fairness import Puzzle
from puzzles.rules.series import MAX_CREDIT_LENGTH, Kind
from puzzles.timezones import site_clock


def _has_any(rows: models.QuerySet[Any]) -> Q:
    """Asked in the index's order. For EXISTS, PostgreSQL reads every row when a game has none."""
    from_here = rows.filter(game__gte=OuterRef("pk")).order_by("game_id")
    return Q(pk__in=from_here.values("game_id")[:1])


class GameQuerySet(models.QuerySet["Game"]):
    def opened(self) -> "GameQuerySet":
        """Games whose date has begun somewhere on earth."""
        return self.filter(date__lte=site_clock().newest_day)

    def future(self) -> "GameQuerySet":
        return self.filter(date__gt=site_clock().newest_day)

    def with_played(self) -> "GameQuerySet":
        begun, solved = _has_any(Progress.objects.all()), _has_any(Solution.objects.all())
        return self.annotate(played=Q(was_played=True) | begun | solved)  # type: ignore[no-redef]

    def of_kind(self, kind: Kind) -> "GameQuerySet":
        return self.filter(kind=kind)

    def export_rows(
        self, kind: Kind = Kind.DAILY, *, full: bool = False
    ) -> list[tuple[object, ...]]:
        more = ["chain", "title", "author"] * (full or kind is Kind.JOURNEY)
        if kind is Kind.JOURNEY:
            more.insert(0, "via")
        rows: list[tuple[object, ...]] = [("number", "date", "start", "end", "steps", *more)]
        for game in self.of_kind(kind):
            cells = {"via": " > ".join(game.via), "chain": " > ".join(game.route)} | game.credits
            basics = game.number, game.date, game.start_word, game.end_word, game.shortest_path
            rows.append((*basics, *(cells.get(column, "") for column in more)))
        return rows


class DailyManager(models.Manager["Game"]):
    def get_queryset(self) -> models.QuerySet["Game"]:
        return super().get_queryset().filter(kind=Kind.DAILY)


class Game(models.Model):
    class Flag(models.TextChoices):
        UNFAIR = "unfair"
        UNSOLVABLE = "unsolvable"

    kind = models.CharField(
        "series",
        max_length=10,
        choices=[(Kind.DAILY.value, "Daily game"), (Kind.JOURNEY.value, "Journey")],
        default=Kind.DAILY.value,
    )
    number = models.PositiveIntegerField()
    date = models.DateField()
    start_word = models.CharField("start", max_length=MAX_WORD_LENGTH)
    end_word = models.CharField("target", max_length=MAX_WORD_LENGTH)
    shortest_path = models.PositiveSmallIntegerField("par")
    # Its links stay valid for this game whatever the dictionary does, which keeps it solvable.
    route = models.JSONField("answer", default=list)
    via = models.JSONField("stops", default=list, blank=True)
    pars = models.JSONField(default=list, blank=True)  # of each leg, if there are stops
    title = models.CharField(max_length=MAX_CREDIT_LENGTH, blank=True)
    author = models.CharField(max_length=MAX_CREDIT_LENGTH, blank=True)
    generated = models.BooleanField(default=False)
    as_written = models.BooleanField(default=False)  # the answer is an editor's own chain
    flag = models.CharField(max_length=10, choices=Flag, blank=True)
    allowed_unfair = models.BooleanField(
        "accept it though unfair",
        default=False,
        help_text="Clears the flag, until the dictionary changes its par.",
    )
    notice = models.TextField(blank=True)  # what upkeep did to it, until an editor saves it

    was_played = models.BooleanField(default=False)  # it outlives the players' own data

    played = False  # set for stored games by GameQuerySet.with_played

    both = GameQuerySet.as_manager()
    # Scripts from before there were Journeys count on one game a day.
    objects = DailyManager.from_queryset(GameQuerySet)()

    class Meta:
        ordering = ("date",)
        # Not as constraints, which a form must check: a new game may take a generated one's day.
        unique_together = (("date", "kind"), ("number", "kind"))
        constraints = (
            models.CheckConstraint(
                condition=~Q(start_word=F("end_word")) | Q(kind=Kind.JOURNEY.value),
                name="two_words_a_game",
            ),
            models.CheckConstraint(condition=Q(shortest_path__gte=1), name="par_at_least_one"),
        )

    def __str__(self) -> str:
        series = " Journey" if self.series is Kind.JOURNEY else ""
        return f"{self.date}{series}: {' → '.join(self.puzzle.waypoints)}"

    @classmethod
    def of(
        cls,
        day: datetime.date,
        puzzle: Puzzle,
        *,
        generated: bool = False,
        fair: bool = True,
        kind: Kind = Kind.DAILY,
    ) -> "Game":
        game = cls(date=day, kind=kind, generated=generated, flag="" if fair else cls.Flag.UNFAIR)
        game.puzzle = puzzle
        return game

    @property
    def series(self) -> Kind:
        return Kind(self.kind)

    @property
    def credits(self) -> dict[str, str]:
        return {name: text for name in ("title", "author") if (text := getattr(self, name))}

    @property
    def puzzle(self) -> Puzzle:
        route, via, pars = tuple(self.route), tuple(self.via), tuple(self.pars)
        return Puzzle(self.start_word, self.end_word, self.shortest_path, route, via, pars)

    @puzzle.setter
    def puzzle(self, puzzle: Puzzle) -> None:
        self.start_word, self.end_word = puzzle.start, puzzle.end
        self.shortest_path, self.route = puzzle.steps, list(puzzle.route)
        self.via, self.pars = list(puzzle.via), list(puzzle.pars)

    @property
    def in_full(self) -> str:
        named = "".join(f", {name} “{text}”" for name, text in self.credits.items())
        return f"{self} ({self.puzzle.answer}){named}"

    @property
    def stamp(self) -> str:
        """Changes with anything that an editor can change."""
        content = self.date, self.puzzle, self.credits, self.allowed_unfair
        return hashlib.sha256(repr(content).encode()).hexdigest()

    def judge(self, *, fair: bool) -> None:
        self.flag = "" if fair or self.allowed_unfair else self.Flag.UNFAIR


class DayOff(models.Model):
    """A day that an editor keeps empty, so the generator leaves it alone."""

    kind = models.CharField(max_length=10, default=Kind.DAILY.value)
    date = models.DateField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("date", "kind"), name="one_day_off"),)

    def __str__(self) -> str:
        return f"{self.date}: no {Kind(self.kind).noun}"


class Attempt(models.Model):
    """Where one player stands in one puzzle."""

    # The unique constraints of the concrete models begin with this column, and index it.
    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    chain = models.JSONField(default=list)
    tail = models.JSONField(default=list)  # built upward from the target
    # The shortest finished chain that no Solution holds, and the hints that it took.
    solution = models.JSONField(default=list)
    solution_hints = models.PositiveIntegerField(default=0)
    hints = models.PositiveIntegerField(default=0)
    hinted_word = models.CharField(max_length=MAX_WORD_LENGTH, blank=True)
    # The word across the gap from the hinted one; blank for the target.
    hinted_goal = models.CharField(max_length=MAX_WORD_LENGTH, blank=True)
    hint_stage = models.PositiveSmallIntegerField(default=0)
    revealed = models.BooleanField(default=False)
    revealed_at = models.DateTimeField(null=True, blank=True)
    updated = models.DateTimeField(auto_now=True)

    class Meta:
        abstract = True

    def offer(self, chain: list[str], hints: int = 0) -> bool:
        """Keeps a finished chain if it is the shortest so far, and says whether it was."""
        is_best = bool(chain) and (not self.solution or len(chain) < len(self.solution))
        if is_best:
            self.solution, self.solution_hints = chain, hints
        return is_best


class Progress(Attempt):
    game = models.ForeignKey(Game, on_delete=models.PROTECT, db_index=False)
    begun_on_its_day = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "progress"
        constraints = (
            models.UniqueConstraint(fields=("player", "game"), name="one_progress_a_game"),
        )
        # PostgreSQL's statistics lack today's game, so any index that begins with it looks ideal.
        # With the player second, it does not read the day's whole crowd to find one row.
        indexes = (models.Index(fields=("game", "player"), name="progress_by_game"),)

    def __str__(self) -> str:
        return ", ".join(self.chain)


class PracticeQuerySet(models.QuerySet["Practice"]):
    def legs_shown(self) -> dict[Pair, datetime.datetime]:
        """When the answer to each leg was first revealed."""
        revealed = self.filter(revealed=True).annotate(at=Coalesce("revealed_at", "updated"))
        rows = revealed.order_by("-at").values_list("start_word", "via", "end_word", "at")
        return {
            leg: at for start, via, end, at in rows for leg in pairwise((start, *via.split(), end))
        }


class Practice(Attempt):
    """A puzzle outside the schedule. It never counts in stats or streaks."""

    start_word = models.CharField(max_length=MAX_WORD_LENGTH)
    end_word = models.CharField(max_length=MAX_WORD_LENGTH)
    via = models.TextField(blank=True, default="")  # the stops, with spaces between

    objects = PracticeQuerySet.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("player", "start_word", "end_word", "via"), name="one_practice_a_pair"
            ),
        )

    def __str__(self) -> str:
        return " → ".join((self.start_word, *self.via.split(), self.end_word))


class SolutionQuerySet(models.QuerySet["Solution"]):
    def counted(self) -> "SolutionQuerySet":
        return self.filter(counted=True)

    def results_of(self, player: Player) -> dict[datetime.date, int]:
        daily = self.counted().filter(player=player, game__kind=Kind.DAILY)
        return dict(daily.values_list("game__date", "extra"))


class Solution(models.Model):
    """A player's best chain for a game."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    game = models.ForeignKey(Game, on_delete=models.PROTECT, db_index=False)
    timestamp = models.DateTimeField(default=timezone.now)
    chain = models.JSONField()
    extra = models.PositiveSmallIntegerField("steps over par", default=0)
    counted = models.BooleanField("solved on its day", default=True)
    # Solved on its day after the same pair's answer was shown in practice: it adds nothing to the
    # stats, and breaks no streak.
    excused = models.BooleanField(default=False)
    hints = models.PositiveIntegerField(default=0)
    # The longer results that it replaced, longest first. One comes back if a merge shows that
    # this one was made after the player saw the answer.
    superseded = models.JSONField(default=list)

    objects = SolutionQuerySet.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("player", "game"), name="one_result_a_game"),
        )
        # The player comes second for the same reason as in Progress.
        indexes = (
            models.Index(fields=("game", "player", "counted", "extra"), name="results_by_game"),
        )

    def __str__(self) -> str:
        return ", ".join(self.chain)

    def beats(self, other: "Solution") -> bool:
        """A result from the game's day beats any other; then the shorter chain wins."""
        own, theirs = ((each.counted, each.excused, -len(each.chain)) for each in (self, other))
        return own > theirs

    @property
    def made(self) -> dict[str, Any]:
        """As an item of `superseded`."""
        at = self.timestamp.timestamp()
        return {"chain": self.chain, "hints": self.hints, "extra": self.extra, "at": at}

    def supersede(self, earlier: "Solution") -> None:
        self.pk = earlier.pk
        self.superseded = [*earlier.superseded, earlier.made] if earlier.counted else []

    def fall_back(self, moment: datetime.datetime) -> bool:
        """Becomes the result that stood at that moment, and says whether there was one."""
        self.superseded = [made for made in self.superseded if made["at"] <= moment.timestamp()]
        if not self.superseded:
            return False
        made = self.superseded.pop()
        self.chain, self.hints, self.extra = made["chain"], made["hints"], made["extra"]
        self.timestamp = datetime.datetime.fromtimestamp(made["at"], datetime.UTC)
        return True


class RouteTally(models.Model):
    """How many counted results of a game have this chain. `play.crowd` keeps it in step."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, db_index=False)
    chain = models.TextField()  # with spaces between its words
    players = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("game", "chain"), name="one_tally_a_route"),)
        # The condition keeps the planner from searching this index for one chain.
        indexes = (
            models.Index(
                fields=("game", "-players", "id"),
                condition=Q(players__gt=0),
                name="commonest_routes",
            ),
        )

    def __str__(self) -> str:
        return f"{self.chain}: {self.players}"


class Report(models.Model):
    """A pair that players say should count."""

    class Status(models.TextChoices):
        OPEN = "open"
        APPROVED = "approved"
        REJECTED = "rejected"

    first = models.CharField(max_length=MAX_WORD_LENGTH)
    second = models.CharField(max_length=MAX_WORD_LENGTH)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    players = models.ManyToManyField(Player, related_name="reports")
    created = models.DateTimeField("first asked", auto_now_add=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("first", "second"), name="one_report_a_pair"),
        )

    def __str__(self) -> str:
        return f"{self.first} + {self.second}"
