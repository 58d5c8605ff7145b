from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from common.tables.limits import TableError
from common.tables.reader import read_file
from dictionary import history
from dictionary.compounds import editing, importing, seeding
from dictionary.compounds.editing import Change
from dictionary.words import building


class Command(BaseCommand):
    help = "Load the bundled dictionary, or add a CSV, TSV or XLSX file of compounds."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="report, and write nothing")
        parser.add_argument(
            "--skip-errors", action="store_true", help="import the good rows, list the rest"
        )
        parser.add_argument(
            "--skip-sheet", action="append", default=[], metavar="NAME", help="leave it out"
        )

    def handle(self, *args: Any, file: Path | None, dry_run: bool, **options: Any) -> None:
        if file is None:
            change = seeding.load_bundle(dry_run=dry_run)
            history.write_change(None, change)
            self.report(change)
            if not (dry_run or building.is_built()):
                self.stdout.write(f"Word cards: {building.build():,} built.")
        else:
            try:
                self.import_file(
                    file, dry_run=dry_run, **{n: options[n] for n in ("skip_errors", "skip_sheet")}
                )
            except TableError as error:
                raise CommandError(error) from None
        if dry_run:
            self.stdout.write("Dry run: nothing was written.")

    def import_file(
        self,
        file: Path,
        *,
        dry_run: bool,
        skip_errors: bool = False,
        skip_sheet: Sequence[str] = (),
    ) -> None:
        plan = importing.plan(read_file(file), skip_sheet)
        restored = [
            f"Restored, though an editor had removed it: {e.written}" for e in plan.restored
        ]
        for line in (*plan.contents.notes, *plan.warnings, *restored, *plan.changes):
            self.stdout.write(line)
        if plan.errors and not skip_errors:
            advice = "Pass --skip-errors to import the other rows."
            raise CommandError("\n".join(["Nothing was imported.", *plan.errors, advice]))
        self.stdout.write("\n".join([*plan.errors, str(plan)]))
        with editing.locked():
            change = importing.apply(plan, skip_errors=True, dry_run=dry_run)
            if not dry_run:
                history.write_change(None, change, f"Imported from {file.name}.")
        self.report(change)

    def report(self, change: Change) -> None:
        self.stdout.write("\n".join([str(change), *change.details]))
