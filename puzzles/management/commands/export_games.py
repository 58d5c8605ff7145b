from typing import Any

from django.core.management import BaseCommand, CommandParser

from common.tables.writer import write_csv
from puzzles.models import Game
from puzzles.rules.series import Kind


class Command(BaseCommand):
    help = "Write every game of one series to standard output as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--kind", choices=list(map(str, Kind)), default="daily")
        parser.add_argument("--full", action="store_true", help="add the chain, title and author")

    def handle(self, *args: Any, kind: str = "daily", full: bool = False, **options: Any) -> None:
        write_csv(self.stdout, Game.both.export_rows(Kind(kind), full=full))
