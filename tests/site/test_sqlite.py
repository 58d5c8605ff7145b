from contextlib import closing, suppress
from pathlib import Path

import pytest
from django.core.files import locks
from django.db import IntegrityError, OperationalError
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


def is_locked(database):
    with Path(f"{database.settings_dict['NAME']}.lock").open("ab") as file:
        return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)


def test_the_lock_is_held_exactly_while_writing(database):
    assert not is_locked(database)
    if database.features.can_return_columns_from_insert:
        with database.cursor() as cursor:
            cursor.execute("INSERT INTO t VALUES (0) RETURNING n")
            assert is_locked(database)
    for _ in range(2):  # the second fails
        with suppress(IntegrityError):
            database.cursor().execute("INSERT INTO t VALUES (1)")
        assert not is_locked(database)
    for end in (database.commit, database.rollback, database.close):
        database.cursor().execute("BEGIN IMMEDIATE")
        database.cursor().execute("DELETE FROM t")
        assert is_locked(database)
        end()
        assert not is_locked(database)


@pytest.mark.parametrize(
    "write",
    [
        lambda cursor: cursor.execute("INSERT INTO t VALUES (1)"),
        lambda cursor: cursor.executemany("INSERT INTO t VALUES (%s)", [[1]]),
    ],
    ids=["execute", "executemany"],
)
def test_a_write_gives_up_on_a_lock_that_is_never_released(database, tmp_path, write):
    database.settings_dict["OPTIONS"]["timeout"] = 0.05
    with (tmp_path / "db.lock").open("ab") as other:
        locks.lock(other, locks.LOCK_EX)
        with pytest.raises(OperationalError, match="locked"):
            write(database.cursor())
        assert database.cursor().execute("SELECT n FROM t").fetchall() == []
    write(database.cursor())
    assert database.cursor().execute("SELECT n FROM t").fetchall() == [(1,)]


def test_each_commit_goes_to_disk(database):
    full = 2
    assert database.cursor().execute("PRAGMA synchronous").fetchone() == (full,)
