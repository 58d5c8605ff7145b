from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from common.tables.limits import TableError
from common.tables.reader import read_file
from dictionary.compounds import importing, seeding
from dictionary.words import building


class Command(BaseCommand):
    help = "Load the bundled dictionary, or add a CSV, TSV or XLSX file of compounds."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="report, and write nothing")

    def handle(self, *args: Any, file: Path | None, dry_run: bool, **options: Any) -> None:
        if file is None:
            self.stdout.write(str(seeding.load_bundle(dry_run=dry_run)))
            if not (dry_run or building.is_built()):
                self.stdout.write(f"Word cards: {building.build():,} built.")
        else:
            try:
                self.import_file(file, dry_run=dry_run)
            except TableError as error:
                raise CommandError(error) from None
        if dry_run:
            self.stdout.write("Dry run: nothing was written.")

    def import_file(self, file: Path, *, dry_run: bool) -> None:
        plan = importing.plan(read_file(file))
        for warning in plan.warnings:
            self.stdout.write(warning)
        if plan.errors:
            raise CommandError("\n".join(["Nothing was imported.", *plan.errors]))
        self.stdout.write(str(plan))
        if not dry_run:
            self.stdout.write(str(importing.apply(plan)))
