from typing import Any

from django.core.management import BaseCommand

from dictionary.models import Compound
from dictionary.tables.writer import write_csv


class Command(BaseCommand):
    help = "Write the accepted compounds to standard output as CSV."

    def handle(self, *args: Any, **options: Any) -> None:
        write_csv(self.stdout, Compound.objects.export_rows())
