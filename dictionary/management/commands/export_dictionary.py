from itertools import chain
from typing import Any

from django.core.management import BaseCommand

from dictionary.models import Compound
from dictionary.tables.writer import write_csv


class Command(BaseCommand):
    help = "Write the accepted compounds to standard output as CSV."

    def handle(self, *args: Any, **options: Any) -> None:
        rows = Compound.objects.accepted().values_list("first", "second", "written", "familiar")
        write_csv(self.stdout, chain([("first", "second", "compound", "familiar")], rows))
