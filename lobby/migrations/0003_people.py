import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0002_space_and_households"),
    ]

    operations = [
        migrations.CreateModel(
            name="Person",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.TextField(verbose_name="Name")),
                ("has_name", models.BooleanField(default=True)),
                ("face", models.CharField(max_length=20, verbose_name="Gesicht")),
                (
                    "seen_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, verbose_name="zuletzt dabei"
                    ),
                ),
                ("move_code", models.CharField(blank=True, db_index=True, max_length=64)),
                ("move_code_until", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name": "Person",
                "verbose_name_plural": "Personen",
            },
        ),
        migrations.AddField(
            model_name="room",
            name="people",
            field=models.ManyToManyField(editable=False, related_name="rooms", to="lobby.person"),
        ),
        migrations.CreateModel(
            name="Holding",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("device", models.CharField(max_length=32)),
                ("chosen_at", models.DateTimeField(null=True)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="holdings", to="lobby.person"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("device", "person"), name="one_holding_a_person")],
            },
        ),
    ]
