from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from wordchain import secret_keys


class Command(BaseCommand):
    help = "Sign with a new secret key from the next start. Cookies under the old ones still work."

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.SECRET_KEYS_FROM_ENV:
            raise CommandError(
                "The key comes from WORDCHAIN_SECRET_KEY. Put a new one first in it."
            )
        path = settings.SECRET_KEY_FILE
        secret_keys.write(path, [secret_keys.generate(), *secret_keys.read_or_create(path)])
        self.stdout.write(f"Added a new key to {path}. Restart the server to use it.")
