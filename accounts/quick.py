"""Reads and writes a player's rows with SQL that is composed once, for the busiest requests.

Composing a query costs the ORM several times what running it does, and on SQLite every other
writer waits meanwhile. These send no model signals. Everywhere else, use the ORM.
"""

from functools import cache
from typing import Any, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BooleanField, CharField, Field, IntegerField, Model

from accounts import statements
from accounts.models import Player
from accounts.statements import OWNER

M = TypeVar("M", bound=Model)
Contents = list[tuple[type[Model], dict[str, Any]]]  # each row's model and values

PLAIN_FIELDS = (BooleanField, CharField, IntegerField)  # the drivers take these as they are


def find(model: type[M], *, lock: bool = False, **equal_to: object) -> M | None:
    """Like `filter(...).first()`, for columns that are unique together."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = statements.columns(model)
    values = [fields[name].get_db_prep_value(value, database) for name, value in equal_to.items()]
    found = _run(database, statements.select(model, tuple(equal_to), lock), values)
    if not found:
        return None
    row = list(found[0])
    for index, column, convert in _converters(model):
        row[index] = convert(row[index], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, list(fields), row)


def span(
    model: type[Model], player: Player, key: str, value: str, *, between: tuple[int, int]
) -> dict[int, int]:
    """Two whole-number or boolean columns of the player's rows, where the first is in a range."""
    sql = statements.select_span(model, key, value)
    return dict(_run(connections[DEFAULT_DB_ALIAS], sql, [player.pk, *between]))


def save(row: Model) -> None:
    """Like `save()`, for a model with an automatic id."""
    database = connections[DEFAULT_DB_ALIAS]
    _follow_relations(row)
    values, pk = list(_values(row, database).values()), row.pk
    if pk is None:
        ((pk,),) = _run(database, statements.insert(type(row)), values)
    else:
        _run(database, statements.update(type(row)), [*values, pk])
    _mark_stored(row, pk)


def create(player: Player, *own_rows: Model) -> None:
    """Stores a new player with their first rows: all of them, or none and an IntegrityError."""
    database, rows = connections[DEFAULT_DB_ALIAS], (player, *own_rows)
    contents = [(type(row), _values(row, database)) for row in rows]
    # Inside a transaction a failure needs a savepoint, so one statement would not do.
    at_once = database.vendor == "postgresql" and database.get_autocommit()
    ids = (_insert_at_once if at_once else _insert_in_turn)(database, contents)
    for row, pk in zip(rows, ids, strict=True):
        _follow_relations(row)
        _mark_stored(row, pk)


def _insert_at_once(database: BaseDatabaseWrapper, contents: Contents) -> list[int]:
    sql = statements.insert_together(*(model for model, _ in contents))
    values = [value for _, row in contents for name, value in row.items() if name != OWNER]
    return list(_run(database, sql, values)[0])


def _insert_in_turn(database: BaseDatabaseWrapper, contents: Contents) -> list[int]:
    ids: list[int] = []
    with transaction.atomic():
        for model, row in contents:
            if OWNER in row:
                row[OWNER] = ids[0]
            ids += _run(database, statements.insert(model), list(row.values()))[0]
    return ids


def _run(database: BaseDatabaseWrapper, sql: str, values: list[Any]) -> list[Any]:
    """Returns the statement's rows. The site's own backends are quicker than a new cursor."""
    if run_prepared := getattr(database, "run_prepared", None):
        return cast("list[Any]", run_prepared(sql, values))
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


def _values(row: Model, database: BaseDatabaseWrapper) -> dict[str, Any]:
    """By column, without the id."""
    _, *names = statements.columns(type(row))
    values, is_new = {name: getattr(row, name) for name in names}, row.pk is None
    for field in _adapted_fields(type(row)):
        values[field.attname] = field.get_db_prep_save(field.pre_save(row, is_new), database)
    return values


def _follow_relations(row: Model) -> None:
    """A related row may have just been given its id."""
    for name, related in row._state.fields_cache.items():
        if related and (column := f"{name}_id") in vars(row):
            vars(row)[column] = related.pk


def _mark_stored(row: Model, pk: int) -> None:
    row.pk, row._state.adding, row._state.db = pk, False, DEFAULT_DB_ALIAS


@cache
def _adapted_fields(model: type[Model]) -> list[Field[Any, Any]]:
    fields = statements.columns(model).values()
    return [field for field in fields if not (field.is_relation or isinstance(field, PLAIN_FIELDS))]


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    fields = statements.columns(model).values()
    return [
        (index, column, convert)
        for index, column in enumerate(field.get_col(model._meta.db_table) for field in fields)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
