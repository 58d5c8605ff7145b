from typing import Any

from django.core.management import BaseCommand

from common.tables.writer import write_csv
from dictionary.models import Compound


class Command(BaseCommand):
    help = "Write the accepted compounds to standard output as CSV."

    def handle(self, *args: Any, **options: Any) -> None:
        write_csv(self.stdout, Compound.objects.export_rows())
