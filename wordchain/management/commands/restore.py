from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import Error, connection

from accounts.models import Player
from dictionary import history
from dictionary.models import Compound
from dictionary.words import building
from puzzles.models import DayOff, Game
from wordchain import backups, bootstrap, secret_keys

UNCHANGED = "The site is as it was."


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
                keys = restore_with_keys(file)
            except OSError as error:
                reason = f"Cannot use {error.filename or file}: {error.strerror}."
                raise CommandError(f"{reason} {UNCHANGED}") from None
            except (backups.BackupError, Error) as error:
                raise CommandError(f"{error} {UNCHANGED}") from None
        self.stdout.write(f"Restored {file}.")
        if settings.SECRET_KEYS_FROM_ENV and not set(keys) <= set(settings.SECRET_KEYS_FROM_ENV):
            self.stdout.write(
                f"WORDCHAIN_SECRET_KEY lacks the backup's keys, now in {settings.SECRET_KEY_FILE}. "
                "Add them to it, or unset it, or the site will not start."
            )


def restore_with_keys(file: Path) -> list[str]:
    key_file = settings.SECRET_KEY_FILE
    with ExitStack() as undo:
        with backups.all_or_nothing():
            keys = backups.restore(file)
            building.build()
            if key_file.exists():
                undo.callback(secret_keys.write, key_file, secret_keys.read_or_create(key_file))
            secret_keys.write(key_file, keys)
        undo.pop_all()  # it has committed
    return keys


def is_in_use() -> bool:
    """Whether the site holds anything that seeding would not make again."""
    tables = connection.introspection.table_names()
    own = (
        Player.objects.all(),
        User.objects.exclude(username=history.COMMANDS),
        DayOff.objects.all(),
        Game.both.filter(generated=False),
        Compound.objects.filter(source=Compound.Source.EDITOR),
    )
    return any(rows.model._meta.db_table in tables and rows.exists() for rows in own)
