from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="CardsSettings",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "large_table",
                    models.BooleanField(
                        default=False,
                        help_text="Sonst spielen höchstens sechs. Ab sechs Spielern gibt es dann eine Runde für jeden Judge.",
                        verbose_name="Bis zu zwölf Spieler",
                    ),
                ),
            ],
            options={
                "verbose_name": "Einstellungen",
                "verbose_name_plural": "Einstellungen",
            },
        ),
        migrations.CreateModel(
            name="Deck",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80, unique=True, verbose_name="Name")),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Nur wählbare Stapel stehen im Wartezimmer zur Auswahl.",
                        verbose_name="wählbar",
                    ),
                ),
                ("questions", models.JSONField(default=list, verbose_name="Fragen")),
                ("answers", models.JSONField(default=list, verbose_name="Antworten")),
                ("question_count", models.PositiveIntegerField(default=0, editable=False, verbose_name="Fragen")),
                ("answer_count", models.PositiveIntegerField(default=0, editable=False, verbose_name="Antworten")),
            ],
            options={
                "verbose_name": "Kartenstapel",
                "verbose_name_plural": "Kartenstapel",
                "ordering": ["pk"],
            },
        ),
    ]
