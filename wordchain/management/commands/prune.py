from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Player, TransferCode
from lastletter.models import MetWord, Round, Turn
from leagues import histories as leagues
from puzzles.models import Practice, Progress, Report, Solution

BATCH = 500  # short transactions keep players from waiting


class Command(BaseCommand):
    help = "Delete abandoned rounds, and idle players who never finished a game."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=90, help="idle for (default: %(default)s)")
        parser.add_argument(
            "--transcript-days",
            type=int,
            metavar="DAYS",
            help="also trim rounds that ended this long ago to their words and their last turn",
        )
        parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= 10_000:
            raise CommandError("--days must be from 1 to 10000.")
        trim_days = options.get("transcript_days")
        if trim_days is not None and not 1 <= trim_days <= 10_000:
            raise CommandError("--transcript-days must be from 1 to 10000.")
        now = timezone.now()
        cutoff = now - timedelta(days=days)
        recent, theirs = Q(updated__gte=cutoff), Q(player=OuterRef("pk"))
        reasons_to_stay = (
            Solution.objects.filter(theirs),
            Progress.objects.filter(theirs, recent),
            Practice.objects.filter(theirs, recent | ~Q(solution=[])),
            Round.objects.filter(theirs, recent | Q(ended=True)),
            MetWord.objects.filter(theirs, reviewed__isnull=False),
            leagues.active_since(cutoff).filter(theirs),
            TransferCode.objects.filter(theirs, expires__gt=now),
            Report.objects.filter(players=OuterRef("pk"), status=Report.Status.OPEN),
        )
        players = Player.objects.filter(
            *(~Exists(reason) for reason in reasons_to_stay), created__lt=cutoff, merged_into=None
        )
        rounds = Round.objects.filter(~recent, ended=False)

        done = "Would delete" if dry_run else "Deleted"
        summary = f"{done} {rounds.count()} rounds and {players.count()} players."
        turns = Turn.objects.none()
        if trim_days:
            old = {"round__ended": True, "round__updated__lt": now - timedelta(days=trim_days)}
            turns = Turn.objects.filter(**old, number__lt=F("round__turn_count") - 1)
            summary += f" {done} {turns.count()} turns of old rounds."
        if not dry_run:
            for rows in (turns, rounds, players, TransferCode.objects.filter(expires__lte=now)):
                delete(rows)
            call_command("clearsessions")
        self.stdout.write(summary)


def delete(rows: QuerySet[Any]) -> None:
    doomed = list(rows.values_list("pk", flat=True))
    for start in range(0, len(doomed), BATCH):
        batch = rows.filter(pk__in=doomed[start : start + BATCH]).order_by("pk")
        with transaction.atomic():
            list(batch.select_for_update().values_list("pk"))
            batch.delete()  # asks again, so whoever came back meanwhile stays
