import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_signing_key"),
        ("puzzles", "0009_fill_route_tallies"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="routetally",
            name="commonest_routes",
        ),
        migrations.RemoveIndex(
            model_name="solution",
            name="results_by_game",
        ),
        migrations.AlterField(
            model_name="progress",
            name="game",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, to="puzzles.game"
            ),
        ),
        migrations.AddIndex(
            model_name="progress",
            index=models.Index(fields=["game", "player"], name="progress_by_game"),
        ),
        migrations.AddIndex(
            model_name="routetally",
            index=models.Index(
                condition=models.Q(("players__gt", 0)),
                fields=["game", "-players", "id"],
                name="commonest_routes",
            ),
        ),
        migrations.AddIndex(
            model_name="solution",
            index=models.Index(
                fields=["game", "player", "counted", "extra"], name="results_by_game"
            ),
        ),
    ]
