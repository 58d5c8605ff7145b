import os
from getpass import getpass
from typing import Any

from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import Group, User
from django.core.management import BaseCommand, CommandError, CommandParser

from puzzles import editors


class Command(BaseCommand):
    help = "Make an editor. Asks for a password, or reads WORDCHAIN_EDITOR_PASSWORD."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        given = os.environ.get("WORDCHAIN_EDITOR_PASSWORD")
        try:
            first, second = (given or getpass(prompt) for prompt in ("Password: ", "Again: "))
        except EOFError:
            raise CommandError("No password was given. Set WORDCHAIN_EDITOR_PASSWORD.") from None
        fields = {"username": username, "password1": first, "password2": second}
        form = UserCreationForm[User](fields, instance=User(is_staff=True))
        if not form.is_valid():
            raise CommandError(" ".join(str(e) for errors in form.errors.values() for e in errors))
        form.save().groups.add(Group.objects.get(name=editors.GROUP))
        self.stdout.write(f"{username} can now log in at /admin/.")
