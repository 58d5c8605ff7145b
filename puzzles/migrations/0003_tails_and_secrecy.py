from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0002_practice_and_reports"),
    ]

    operations = [
        migrations.AddField(
            model_name="practice",
            name="hinted_goal",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="practice",
            name="revealed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="practice",
            name="solution_hints",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="practice",
            name="tail",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="progress",
            name="hinted_goal",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="progress",
            name="revealed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="progress",
            name="solution",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="progress",
            name="solution_hints",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="progress",
            name="tail",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="solution",
            name="excused",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="solution",
            name="hints",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="solution",
            name="superseded",
            field=models.JSONField(default=list),
        ),
    ]
