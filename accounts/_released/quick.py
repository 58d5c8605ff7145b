from contextlib import nullcontext
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import BooleanField, CharField, IntegerField, Model

from accounts.models import Player

M = TypeVar("M", bound=Model)
Contents = list[tuple[type[Model], dict[str, Any]]]
PLAIN_FIELDS = (BooleanField, CharField, IntegerField)


def find(model: type[M], *, lock: bool = False, **equal_to: object) -> M | None:
    rows = model._default_manager.filter(**equal_to)
    with transaction.atomic() if lock else nullcontext():
        return (rows.select_for_update() if lock else rows).first()


def span(
    model: type[Model], player: Player, key: str, value: str, *, between: tuple[int, int]
) -> dict[int, int]:
    low, high = between
    rows = model._default_manager.filter(player=player, **{f"{key}__gte": low, f"{key}__lte": high})
    return dict(rows.values_list(key, value))


def save(row: Model) -> None:
    row.save()


@transaction.atomic
def create(player: Player, *own_rows: Any) -> None:
    player.save(force_insert=True)
    for row in own_rows:
        row.player = player
        row.save(force_insert=True)
