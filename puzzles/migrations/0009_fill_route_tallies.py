"""Tallies the routes of the results that were stored before there were tallies."""

from collections import Counter
from typing import Any

from django.db import migrations


def fill(apps: Any, _editor: Any) -> None:
    results = apps.get_model("puzzles", "Solution").objects.filter(counted=True)
    tally = apps.get_model("puzzles", "RouteTally")
    for game_id in list(results.values_list("game", flat=True).distinct()):
        routes = Counter(
            map(" ".join, results.filter(game=game_id).values_list("chain", flat=True))
        )
        tally.objects.bulk_create(
            (tally(game_id=game_id, chain=chain, players=count) for chain, count in routes.items()),
            batch_size=1000,
        )


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0008_route_tallies")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
