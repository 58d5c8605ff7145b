from functools import cache
from typing import Any

from django.db import connection
from django.db.models import Field, Model

OWNER = "player_id"


@cache
def columns(model: type[Model]) -> dict[str, Field[Any, Any]]:
    """By name, the id first."""
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def select(model: type[Model], keys: tuple[str, ...], lock: bool) -> str:
    names = ", ".join(f'"{name}"' for name in columns(model))
    where = " AND ".join(f'"{key}" = %s' for key in keys)
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    return f"SELECT {names} FROM {model._meta.db_table} WHERE {where}{locking}"


@cache
def select_span(model: type[Model], key: str, value: str) -> str:
    where = f'"{OWNER}" = %s AND "{key}" BETWEEN %s AND %s'
    return f'SELECT "{key}", "{value}" FROM {model._meta.db_table} WHERE {where}'


@cache
def insert(model: type[Model], owner: str = "%s") -> str:
    _, *names = columns(model)
    quoted = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(owner if name == OWNER else "%s" for name in names)
    return f"INSERT INTO {model._meta.db_table} ({quoted}) VALUES ({values}) RETURNING id"


@cache
def insert_together(*models: type[Model]) -> str:
    """For PostgreSQL: a row of each model in one round trip. The first owns the others."""
    steps = {f"row_{n}": insert(model, "(SELECT id FROM row_0)") for n, model in enumerate(models)}
    inserts = ", ".join(f"{name} AS ({step})" for name, step in steps.items())
    return f"WITH {inserts} SELECT * FROM {', '.join(steps)}"


@cache
def update(model: type[Model]) -> str:
    _, *assignments = (f'"{name}" = %s' for name in columns(model))
    return f"UPDATE {model._meta.db_table} SET {', '.join(assignments)} WHERE id = %s"
