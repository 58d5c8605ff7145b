from typing import Any

from django.core.management import BaseCommand

from common.tables.writer import write_csv
from puzzles.models import Game


class Command(BaseCommand):
    help = "Write every game to standard output as CSV."

    def handle(self, *args: Any, **options: Any) -> None:
        write_csv(self.stdout, Game.objects.export_rows())
