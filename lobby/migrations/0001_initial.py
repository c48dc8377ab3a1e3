import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Room",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(max_length=4, verbose_name="Code")),
                ("invite_token", models.CharField(max_length=32)),
                ("version", models.PositiveBigIntegerField(default=0)),
                ("state", models.TextField()),
                ("pulse", models.TextField()),
                ("in_match", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="eröffnet")),
                ("active_at", models.DateTimeField(db_index=True, verbose_name="letzte Aktion")),
                ("closed_at", models.DateTimeField(blank=True, null=True, verbose_name="geschlossen")),
            ],
            options={
                "verbose_name": "Raum",
                "verbose_name_plural": "Räume",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("closed_at", None)), fields=("code",), name="one_open_room_a_code"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                ("key", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("name", models.TextField()),
                (
                    "last_room",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="lobby.room"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("version", models.PositiveBigIntegerField()),
                ("receipt", models.CharField(max_length=80)),
                ("match_number", models.PositiveIntegerField()),
                ("events", models.TextField()),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="lobby.room",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("room", "receipt"), name="one_move_a_receipt")],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("game", models.CharField(max_length=40)),
                ("format", models.PositiveSmallIntegerField()),
                ("seed", models.TextField()),
                ("draws", models.TextField()),
                ("state", models.TextField()),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="lobby.room"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("room", "number"), name="one_match_a_number")],
            },
        ),
    ]
