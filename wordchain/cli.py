"""The entry point of both `manage.py` and the installed `wordchain` command."""

import io
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from wordchain import storage


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has → and “ ”
    settings_module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordchain.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module(settings_module)
    except ImproperlyConfigured as error:
        sys.exit(f"Bad setting: {error}")
    try:
        execute_from_command_line(sys.argv)
    except Exception as error:
        if hint := storage.hint(error):
            sys.exit(hint)
        raise
