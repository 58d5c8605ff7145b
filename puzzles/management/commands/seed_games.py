from dataclasses import fields
from datetime import date
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from common.tables.dates import AmbiguousDatesError
from common.tables.limits import TableError
from common.tables.reader import read_file
from puzzles.importing.plan import Choices, Plan
from puzzles.importing.rows import read_games
from puzzles.rules.days import date_range
from puzzles.rules.generator import GenerationError
from puzzles.rules.series import Kind
from puzzles.schedule import upkeep, writing
from puzzles.timezones import site_clock

MAX_DAYS = 366 * writing.YEARS_IN_REACH


class Command(BaseCommand):
    help = "Generate fair games for the empty days, or import a CSV, TSV or XLSX file of games."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="report, and write nothing")
        parser.add_argument(
            "--kind",
            choices=list(map(str, Kind)),
            help="the series (default: daily, but a file of chains alone holds Journeys)",
        )
        generating = parser.add_argument_group("generating").add_argument
        generating("--days", type=int, help=f"days to cover (default: {upkeep.DAYS_AHEAD})")
        generating("--start", type=iso_date, metavar="DATE", help="the first day (default: today)")
        generating("--seed", type=int, help="makes a run repeatable")
        importing = parser.add_argument_group("importing").add_argument
        importing("--date-order", choices=("dmy", "mdy"), help="how to read 03/04/2027")
        importing("--skip-errors", action="store_true", help="import the good rows, list the rest")
        importing("--skip-sheet", action="append", default=[], metavar="NAME", help="leave it out")
        importing("--replace", action="store_true", help="replace unplayed hand-made games")
        importing("--add-links", action="store_true", help="add the links that chains need")
        importing(
            "--over-generated",
            action="store_true",
            help="let rows without dates take the days of unplayed generated games",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if options["file"]:
                self.import_file(options)
            else:
                self.generate(options)
        except AmbiguousDatesError as error:
            raise CommandError(f"{error} Pass --date-order dmy or --date-order mdy.") from None
        except (TableError, GenerationError, writing.ScheduleError) as error:
            raise CommandError(error) from None
        if options["dry_run"]:
            self.stdout.write("Dry run: nothing was written.")

    def generate(self, options: dict[str, Any]) -> None:
        count = upkeep.DAYS_AHEAD if options["days"] is None else options["days"]
        start = options["start"] or site_clock().today
        if not 1 <= count <= min(MAX_DAYS, (date.max - start).days):
            raise CommandError(f"--days must be from 1 to {MAX_DAYS}.")
        dry_run, kind = options["dry_run"], Kind(options.get("kind") or Kind.DAILY)
        games = upkeep.fill(
            date_range(start, count), seed=options["seed"], dry_run=dry_run, kind=kind
        )
        if dry_run or options["verbosity"] > 1:
            for game in games:
                self.stdout.write(f"{game.date}  par {game.shortest_path}  {game.puzzle.answer}")
        kept = count - len(games)
        self.stdout.write(f"{kind.heading}: {len(games)} generated, {kept} already scheduled.")

    def import_file(self, options: dict[str, Any]) -> None:
        if any(options[name] is not None for name in ("days", "start", "seed")):
            raise CommandError("--days, --start and --seed are for generating, not for a file.")
        asked = Kind(options["kind"]) if options.get("kind") else None
        file = options["file"]
        kind, rows, contents = read_games(
            read_file(file), options["date_order"], asked, options["skip_sheet"]
        )
        for note in contents.notes:
            self.stdout.write(note)
        choices = Choices(**{field.name: options[field.name] for field in fields(Choices)})
        with writing.planning(kind) as current:
            plan = Plan(rows, choices, current)
            self.report(plan, every_row=options["dry_run"] or options["verbosity"] > 1)
            if plan.is_blocked:
                raise CommandError(
                    "Nothing was imported. Mend the errors above, or pass --skip-errors."
                )
            # A dry run that adds links is rehearsed, to show their effect on other games.
            if not options["dry_run"] or (choices.add_links and plan.missing_links):
                with transaction.atomic():
                    plan.apply()
                    plan.record(None, file.name)
                    transaction.set_rollback(options["dry_run"])
        if plan.added:
            self.stdout.write("\n".join([str(plan.added), *plan.added.details]))

    def report(self, plan: Plan, *, every_row: bool) -> None:
        for line in plan.lines:
            if every_row or line.errors or line.warnings:
                row = line.source
                via = line.result.via if line.result else row.via
                words = " → ".join((row.start or "?", *via, row.end or "?"))
                game = f"{line.date or 'no date'} {words}"
                self.stdout.write(f"R{row.place[1:]}: {line.status}: {game}")
                for kind, notes in (("error", line.errors), ("warning", line.warnings)):
                    for note in notes:
                        self.stdout.write(f"  {kind}: {note}")
                for note in line.changes:
                    self.stdout.write(f"  {note}")
        if plan.meets_hand_made and not plan.choices.replace:
            self.stdout.write("Pass --replace to replace hand-made games.")
        if plan.missing_links and not plan.choices.add_links:
            self.stdout.write("Pass --add-links to add the missing links to the dictionary.")
        if plan.has_long_chains:
            self.stdout.write("Pass --kind journey to import the rows as Journeys.")
        self.stdout.write(str(plan))


def iso_date(text: str) -> date:
    return date.fromisoformat(text)
