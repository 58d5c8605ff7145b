"""Brings a site from any state, empty included, to one that can serve."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection, transaction

from accounts import signing_key
from dictionary import history
from dictionary.compounds import seeding
from dictionary.words import building
from puzzles.rules.generator import GenerationError
from puzzles.rules.series import Kind
from puzzles.schedule import upkeep
from wordchain import key_guard

ADVISORY_LOCK_KEY = 0x574F5244  # any number that every node shares


@contextmanager
def exclusive() -> Iterator[None]:
    """Makes processes that set up the same database take turns."""
    if connection.vendor == "postgresql":
        # A session's lock would stay behind with whichever connection PgBouncer had lent.
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK_KEY])
            yield
    else:
        with (settings.DATA_DIR / "setup.lock").open("wb") as file:
            locks.lock(file, locks.LOCK_EX)
            yield


def prepare(report: Callable[[str], None], *, accept_new_key: bool = False) -> None:
    with exclusive():
        report("Checking the database…")
        if not accept_new_key:
            key_guard.require_right_key()
        if connection.vendor == "postgresql":
            # A migration cannot alter a table that has checks still waiting from an earlier one.
            connection.cursor().execute("SET CONSTRAINTS ALL IMMEDIATE")
        call_command("migrate", verbosity=0, interactive=False)
        signing_key.record(settings.SECRET_KEY)
    with exclusive():  # in steps, so that other nodes' players wait only for the migrations
        if not seeding.bundle_is_loaded():
            report("Loading the dictionary…")
            change = seeding.load_bundle()
            history.write_change(None, change)
            report(f"  {change}")
    with exclusive():
        if not building.is_built():
            report("Building the word cards…")
            report(f"  {building.build():,} cards.")
    report("Checking the schedule…")
    with exclusive():
        top_up_schedule(report)


def top_up_schedule(report: Callable[[str], None]) -> None:
    for kind in Kind:
        try:
            if games := upkeep.fill_year(kind):
                report(f"  Scheduled {len(games)} new {kind.noun}s, up to {games[-1].date}.")
        except GenerationError as error:
            # The games that exist can still be played.
            report(f"  No {kind.noun}s were added. {error}")
