from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.signing_key import WrongKeyError
from wordchain import backups


class Command(BaseCommand):
    help = "Write everything needed to bring the site back, the secret key included."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            backups.write(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except (backups.BackupError, WrongKeyError) as error:
            raise CommandError(error) from None
        self.stdout.write(f"Wrote {file}. It holds the secret key, so keep it private.")
