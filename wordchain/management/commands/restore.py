from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from accounts.models import Player
from dictionary.models import Compound
from dictionary.words import building
from puzzles.models import Game
from wordchain import backups, bootstrap, secret_keys


class Command(BaseCommand):
    help = "Bring a site back from a backup. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--replace", action="store_true", help="discard this site's own data")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with bootstrap.exclusive():
            if is_in_use() and not replace:
                raise CommandError("This site has data of its own. Pass --replace to discard it.")
            try:
                keys = backups.restore(file)
            except OSError as error:
                raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
            except backups.BackupError as error:
                raise CommandError(error) from None
            secret_keys.write(settings.SECRET_KEY_FILE, keys)
            building.build()
        self.stdout.write(f"Restored {file}.")
        if settings.SECRET_KEYS_FROM_ENV and not set(keys) <= set(settings.SECRET_KEYS_FROM_ENV):
            self.stdout.write(
                f"WORDCHAIN_SECRET_KEY lacks the backup's keys, now in {settings.SECRET_KEY_FILE}. "
                "Add them to it, or unset it, or players will not find their stats."
            )


def is_in_use() -> bool:
    """Whether the site holds anything that seeding would not make again."""
    tables = connection.introspection.table_names()
    own = (
        Player.objects.all(),
        User.objects.all(),
        Game.objects.filter(generated=False),
        Compound.objects.filter(source=Compound.Source.EDITOR),
    )
    return any(rows.model._meta.db_table in tables and rows.exists() for rows in own)
