import uuid

from django.db import migrations, models

import games.arcade.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Run",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "game",
                    models.CharField(
                        choices=[("santa", "Sober Santa"), ("robot", "Neon-Robo")], max_length=10, verbose_name="Spiel"
                    ),
                ),
                ("device", models.CharField(db_index=True, max_length=32)),
                ("seed", models.PositiveIntegerField(default=games.arcade.models.new_seed)),
                ("started_at", models.DateTimeField(auto_now_add=True, verbose_name="gestartet")),
                ("finished_at", models.DateTimeField(null=True, verbose_name="gespielt")),
                ("points", models.PositiveIntegerField(null=True, verbose_name="Punkte")),
                ("name", models.TextField(blank=True, verbose_name="Name")),
                ("name_key", models.TextField(blank=True)),
                ("is_hidden", models.BooleanField(default=False, verbose_name="ausgeblendet")),
            ],
            options={
                "verbose_name": "Highscore",
                "verbose_name_plural": "Highscores",
                "indexes": [models.Index(fields=["game", "-points"], name="arcade_run_game_ea1139_idx")],
            },
        ),
    ]
