"""A backup is a ZIP with one JSON Lines file a table, so it restores into either database.

It names the migrations that its tables had. Restoring builds the tables as they were then, loads
the rows and migrates on, so a backup from an older release opens in a newer one.
"""

import json
import os
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

from accounts import signing_key
from common import bulk
from wordchain import key_guard

FORMAT = 1
MANIFEST = "manifest.json"
# Rebuilt from the data packages, or short-lived.
LEFT_OUT = {
    *("dictionary_word", "dictionary_pronunciation"),
    *("dictionary_delta", "dictionary_upload", "django_session"),
}
BATCH = 5000  # rows held in memory at once

UNREADABLE = (zipfile.BadZipFile, zlib.error, KeyError, TypeError, ValueError)

Migration = tuple[str, str]


class BackupError(Exception):
    pass


def write(path: Path) -> None:
    """Safe while the site is serving. The file appears only once it is whole."""
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations.keys() & loader.graph.nodes.keys())
    if not applied:
        raise BackupError("This site has no data yet. Check WORDCHAIN_DATA_DIR and DATABASE_URL.")
    key_guard.require_right_key()
    manifest = {"format": FORMAT, "migrations": applied, "secret_keys": signing_key.configured()}

    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch) / "backup"
        draft.touch(mode=0o600)  # it holds the secret key
        with (
            _snapshot(Path(scratch)) as alias,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            archive.writestr(MANIFEST, json.dumps(manifest))
            for model in _models(loader, applied):
                if model._meta.db_table not in LEFT_OUT:
                    _dump(archive, model, alias)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """A transaction that can hold migrations. SQLite must be told before it begins."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def restore(path: Path) -> list[str]:
    """Replaces every table of the site, all or nothing. Returns the secret keys."""
    loader = MigrationLoader(None)
    with all_or_nothing():
        try:
            with zipfile.ZipFile(path) as archive:
                manifest = json.loads(archive.read(MANIFEST))
                applied = [(app, name) for app, name in manifest["migrations"]]
                newest_key, *older_keys = manifest["secret_keys"]
                if manifest["format"] > FORMAT or not loader.graph.nodes.keys() >= set(applied):
                    raise BackupError("This backup is from a newer release. Upgrade first.")
                if damaged := archive.testzip():
                    raise BackupError(f"The backup is damaged, in {damaged}.")
                _make_empty_tables(applied)
                _load(archive, _models(loader, applied))
        except (*UNREADABLE, ValidationError, DataError, IntegrityError) as error:
            raise BackupError(f"{path} is not a whole Word Chain backup.") from error
        call_command("migrate", verbosity=0)
        if not signing_key.is_recorded():
            signing_key.record(newest_key)
    return [newest_key, *older_keys]


@contextmanager
def _snapshot(scratch: Path) -> Iterator[str]:
    """The alias of a connection that sees one moment, without holding up players."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield connection.alias
        return
    copy = connections["snapshot"] = connection.copy("snapshot")
    copy.settings_dict["NAME"] = str(scratch / "snapshot.sqlite3")
    connection.ensure_connection()
    with closing(sqlite3.connect(copy.settings_dict["NAME"])) as target:
        connection.connection.backup(target)
    with closing(copy):
        yield copy.alias


def _models(loader: MigrationLoader, applied: list[Migration]) -> list[type[Model]]:
    return list(loader.project_state(applied).apps.get_models(include_auto_created=True))


def _fields(model: type[Model]) -> dict[str, Field[Any, Any]]:
    return {field.attname: field for field in model._meta.concrete_fields}


def _dump(archive: zipfile.ZipFile, model: type[Model], alias: str) -> None:
    names = list(_fields(model))
    with archive.open(f"{model._meta.db_table}.jsonl", "w", force_zip64=True) as file:
        for row in chain([names], _rows(model, alias, names)):
            file.write(json.dumps(row, default=str).encode() + b"\n")


def _rows(model: type[Model], alias: str, names: list[str]) -> Iterator[list[object]]:
    """In batches by key, as PgBouncer allows no server-side cursor."""
    table = model._base_manager.using(alias).order_by("pk").values_list("pk", *names)
    batch = list(table[:BATCH])
    while batch:
        yield from (row for _, *row in batch)
        batch = list(table.filter(pk__gt=batch[-1][0])[:BATCH])


def _make_empty_tables(applied: list[Migration]) -> None:
    """Drops the site's tables, and makes them again as these migrations left them."""
    models: list[Any] = [*apps.get_models(include_auto_created=True), MigrationRecorder.Migration]
    tables = {model._meta.db_table for model in models}
    with connection.schema_editor() as editor:
        for table in tables.intersection(connection.introspection.table_names()):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    MigrationExecutor(connection).migrate(list(dict(sorted(applied)).items()))


def _load(archive: zipfile.ZipFile, models: list[type[Model]]) -> None:
    tables = [model._meta.db_table for model in models]
    connection.ops.execute_sql_flush(
        connection.ops.sql_flush(no_style(), tables, allow_cascade=True)
    )
    for model in models:
        if model._meta.db_table in LEFT_OUT:
            continue
        if f"{model._meta.db_table}.jsonl" not in archive.namelist():
            raise BackupError(f"The backup is damaged: it lacks the table {model._meta.db_table}.")
        with archive.open(f"{model._meta.db_table}.jsonl") as file:
            fields = [_fields(model)[name] for name in json.loads(file.readline())]
            rows = (_prepared(fields, json.loads(line)) for line in file)
            bulk.insert(model, [str(field.column) for field in fields], rows)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    connection.check_constraints()
    if connection.vendor == "postgresql":
        # A migration cannot alter a table that has checks still waiting from an earlier one.
        connection.cursor().execute("SET CONSTRAINTS ALL IMMEDIATE")


def _prepared(fields: list[Field[Any, Any]], row: list[object]) -> list[object]:
    pairs = zip(fields, row, strict=True)
    return [field.get_db_prep_save(field.to_python(value), connection) for field, value in pairs]
