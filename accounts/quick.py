"""Reads and writes one row with SQL that is composed once, for the requests that every move makes.

Composing a query costs the ORM several times what running it does, and on SQLite every other
writer waits meanwhile. These send no model signals. Everywhere else, use the ORM.
"""

from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BooleanField, CharField, Field, IntegerField, Model

M = TypeVar("M", bound=Model)

PLAIN_FIELDS = (BooleanField, CharField, IntegerField)  # the drivers take these as they are


def find(model: type[M], *, lock: bool = False, **equal_to: object) -> M | None:
    """Like `filter(...).first()`, for columns that are unique together."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = _fields(model)
    values = [fields[name].get_db_prep_value(value, database) for name, value in equal_to.items()]
    with database.cursor() as cursor:
        cursor.execute(_select(model, tuple(equal_to), lock), values)
        row = cursor.fetchone()
    if row is None:
        return None
    row = list(row)
    for index, column, convert in _converters(model):
        row[index] = convert(row[index], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, list(fields), row)


def save(row: Model) -> None:
    """Like `save()`, for a model with an automatic id."""
    database, is_new = connections[DEFAULT_DB_ALIAS], row.pk is None
    _, *fields = _fields(type(row)).values()
    values = [_value(row, field, database) for field in fields]
    with database.cursor() as cursor:
        if is_new:
            cursor.execute(_insert(type(row)), values)
            ((row.pk,),) = cursor.fetchall()
        else:
            cursor.execute(_update(type(row)), [*values, row.pk])
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def _value(row: Model, field: Field[Any, Any], database: BaseDatabaseWrapper) -> Any:
    if isinstance(field, PLAIN_FIELDS):
        return getattr(row, field.attname)
    if field.is_relation:
        if related := row._state.fields_cache.get(field.name):  # it may have just been saved
            vars(row)[field.attname] = related.pk
        return getattr(row, field.attname)
    return field.get_db_prep_save(field.pre_save(row, row.pk is None), database)


@cache
def _fields(model: type[Model]) -> dict[str, Field[Any, Any]]:
    """By column name, the id first."""
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    columns = [field.get_col(model._meta.db_table) for field in _fields(model).values()]
    return [
        (index, column, convert)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]


@cache
def _select(model: type[Model], keys: tuple[str, ...], lock: bool) -> str:
    columns = ", ".join(f'"{name}"' for name in _fields(model))
    where = " AND ".join(f'"{key}" = %s' for key in keys)
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    return f"SELECT {columns} FROM {model._meta.db_table} WHERE {where}{locking}"


@cache
def _insert(model: type[Model]) -> str:
    _, *columns = (f'"{name}"' for name in _fields(model))
    values = ", ".join(["%s"] * len(columns))
    return (
        f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES ({values}) RETURNING id"
    )


@cache
def _update(model: type[Model]) -> str:
    _, *assignments = (f'"{name}" = %s' for name in _fields(model))
    return f"UPDATE {model._meta.db_table} SET {', '.join(assignments)} WHERE id = %s"
