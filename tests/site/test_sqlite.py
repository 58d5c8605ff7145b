from contextlib import closing, suppress

from django.core.files import locks
from django.db import IntegrityError
from django.db.utils import ConnectionHandler

from wordchain import env


def test_the_lock_is_held_exactly_while_writing(tmp_path, django_db_blocker):
    config = env.database("NO_SUCH_VARIABLE", default_file=tmp_path / "db")

    def is_locked():
        with (tmp_path / "db.lock").open("ab") as file:
            return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)

    with (
        django_db_blocker.unblock(),
        closing(ConnectionHandler({"default": config})["default"]) as db,
    ):
        db.cursor().execute("CREATE TABLE t (n INTEGER UNIQUE)")
        assert not is_locked()
        with db.cursor() as cursor:
            cursor.execute("INSERT INTO t VALUES (1) RETURNING n")
            assert is_locked()
        with suppress(IntegrityError):
            db.cursor().execute("INSERT INTO t VALUES (1)")
        assert not is_locked()
        for end in (db.commit, db.rollback, db.close):
            db.cursor().execute("BEGIN IMMEDIATE")
            assert is_locked()
            end()
            assert not is_locked()
