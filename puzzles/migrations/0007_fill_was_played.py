from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def fill(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("puzzles", "Game").both.using(schema_editor.connection.alias)
    for name in ("Progress", "Solution"):
        rows = apps.get_model("puzzles", name).objects.filter(game=OuterRef("pk"))
        games.filter(Exists(rows)).update(was_played=True)


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0006_days_off")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
