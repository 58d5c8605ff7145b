import os
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.core.cache import caches
from hypothesis import settings as hypothesis_settings

from dictionary.compounds import editing, store
from puzzles.schedule import lookup
from tests.support import PASSWORD, Player, make_game, run, small_dictionary

pytest_plugins = ["tests.processes.fixtures"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a costly fixture go to one worker, so that it is built once."""
    for item in items:
        group = item.path.stem
        if item.path.parent.name in {"browser", "lastletter"}:
            group = item.path.parent.name
        elif "seeded" in item.fixturenames:
            on_postgresql = "postgres" in item.fixturenames or "postgresql" in item.name
            group = "postgresql" if on_postgresql else "sqlite"
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(autouse=True)
def _nothing_remembered():
    store.expire()
    lookup.forget()
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def travel():
    """Starts at 09:00 UTC on TODAY, when tomorrow has begun nowhere. Call it to move the clock."""
    with time_machine.travel(datetime(2027, 1, 5, 9, tzinfo=UTC).timestamp()) as traveller:

        def move_to(moment, zone="UTC"):
            traveller.move_to(
                datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone)).timestamp()
            )

        yield move_to


@pytest.fixture
def words(db, travel):
    editing.add(small_dictionary())


@pytest.fixture
def game(words):
    return make_game()


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def editor(db, client, monkeypatch):
    """A logged-in client with only the Editors group's permissions."""
    monkeypatch.setenv("WORDCHAIN_EDITOR_PASSWORD", PASSWORD)
    run("create_editor", "editor")
    assert client.login(username="editor", password=PASSWORD)
    return client
