import os
from contextlib import closing, suppress

import pytest
from django.core.files import locks
from django.db import IntegrityError
from django.db.utils import ConnectionHandler

from wordchain import env


@pytest.fixture
def database(tmp_path, django_db_blocker):
    config = env.database("NO_SUCH_VARIABLE", default_file=tmp_path / "db")
    with (
        django_db_blocker.unblock(),
        closing(ConnectionHandler({"default": config})["default"]) as database,
    ):
        database.cursor().execute("CREATE TABLE t (n INTEGER UNIQUE)")
        yield database


def test_the_lock_is_held_exactly_while_writing(database, tmp_path):
    def is_locked():
        with (tmp_path / "db.lock").open("ab") as file:
            return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)

    assert not is_locked()
    with database.cursor() as cursor:
        cursor.execute("INSERT INTO t VALUES (1) RETURNING n")
        assert is_locked()
    with suppress(IntegrityError):
        database.cursor().execute("INSERT INTO t VALUES (1)")
    assert not is_locked()
    for _ in range(2):  # the second fails
        with suppress(IntegrityError):
            assert database.run_prepared("INSERT INTO t VALUES (%s) RETURNING n", [2]) == [(2,)]
        assert not is_locked()
    for end in (database.commit, database.rollback, database.close):
        database.cursor().execute("BEGIN IMMEDIATE")
        database.run_prepared("DELETE FROM t", [])
        assert is_locked()
        end()
        assert not is_locked()


def test_each_commit_flushes_the_log_that_is_in_use(database, tmp_path, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fdatasync", lambda file: flushed.append(os.fstat(file)), raising=False)
    for number in range(4):
        database.run_prepared("INSERT INTO t VALUES (%s)", [number])
        assert os.path.samestat(flushed.pop(), (tmp_path / "db-wal").stat())
        database.run_prepared("SELECT n FROM t", [])
        assert not flushed
        if number == 1:
            database.close()  # SQLite deletes the log, and starts another
