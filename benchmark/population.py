"""Stores many players, each with a solution to today's game and to the nine before it."""

import os
import uuid
from typing import Any

from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from accounts.models import Player
from common import bulk
from puzzles.models import Game, Progress, RouteTally, Solution

GAMES_EACH = 10


def grow_to(count: int) -> None:
    _add_players(count)
    # What a bulk load leaves behind would otherwise be tidied up during the measurement.
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
    os.sync()


@transaction.atomic
def _add_players(count: int) -> None:
    games = list(Game.objects.filter(date__lte=timezone.localdate()).reverse()[:GAMES_EACH])
    have = Player.objects.filter(played=GAMES_EACH).count()
    players = (
        Player(uuid=uuid.uuid4(), played=GAMES_EACH, won=GAMES_EACH) for _ in range(count - have)
    )
    ids = [player.pk for player in Player.objects.bulk_create(players, batch_size=2000)]
    for game in games:
        _copy(Solution(game=game, chain=game.route), ids)
        _copy(Progress(game=game, chain=game.route, begun_on_its_day=True), ids)
        RouteTally.objects.update_or_create(
            {"players": count}, game=game, chain=" ".join(game.route)
        )


def _copy(template: Model, player_ids: list[int]) -> None:
    fields: list[Any] = [
        f for f in template._meta.concrete_fields if f.name not in {"id", "player"}
    ]
    values = [
        field.get_db_prep_save(field.pre_save(template, True), connection) for field in fields
    ]
    columns = ["player_id", *(field.column for field in fields)]
    bulk.insert(type(template), columns, ([player, *values] for player in player_ids))
