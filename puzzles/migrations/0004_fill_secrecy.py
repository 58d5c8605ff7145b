from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def fill(apps: Apps, _schema_editor: object) -> None:
    """Earlier rows have no record of when, so each takes the nearest thing that is known."""
    progress, practice, solution = (
        apps.get_model("puzzles", name).objects for name in ("Progress", "Practice", "Solution")
    )
    for attempts in (progress, practice):
        attempts.filter(revealed=True).update(revealed_at=F("updated"))
    practice.filter(hints__gt=0).update(solution_hints=F("hints"))
    own = progress.filter(player=OuterRef("player"), game=OuterRef("game"))
    solution.update(hints=Coalesce(Subquery(own.values("hints")), 0))


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0003_tails_and_secrecy")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
