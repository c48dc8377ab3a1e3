from decimal import Decimal

import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="ModelPrice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "model",
                    models.CharField(
                        help_text="Wie in ANTHROPIC_MODEL. Der Preis gilt ab dem nächsten Aufruf.",
                        max_length=100,
                        unique=True,
                        verbose_name="Modell",
                    ),
                ),
                (
                    "input",
                    models.DecimalField(
                        decimal_places=3,
                        help_text="In US-Dollar für eine Million Token, wie in der Preisliste von Anthropic.",
                        max_digits=6,
                        validators=[django.core.validators.MinValueValidator(Decimal("0.001"))],
                        verbose_name="Eingabe",
                    ),
                ),
                (
                    "output",
                    models.DecimalField(
                        decimal_places=3,
                        help_text="In US-Dollar für eine Million Token, wie in der Preisliste von Anthropic.",
                        max_digits=6,
                        validators=[django.core.validators.MinValueValidator(Decimal("0.001"))],
                        verbose_name="Ausgabe",
                    ),
                ),
            ],
            options={
                "verbose_name": "Claude-Preis",
                "verbose_name_plural": "Claude-Preise",
                "ordering": ["model"],
            },
        ),
        migrations.AlterField(
            model_name="providercall",
            name="outcome",
            field=models.CharField(
                choices=[
                    ("running", "Läuft noch oder wurde durch einen Neustart unterbrochen."),
                    ("ok", "Hat geklappt."),
                    ("abandoned", "Es hat niemand mehr auf die Antwort gewartet."),
                    ("no_key", "Es ist kein Schlüssel eingerichtet."),
                    ("sealed_key", "Der gespeicherte Schlüssel lässt sich nicht entsiegeln. Füge ihn neu ein."),
                    ("bad_key", "Der Schlüssel ist ungültig oder wurde gesperrt."),
                    ("forbidden", "Der Schlüssel hat dafür keine Berechtigung."),
                    ("no_credit", "Das Guthaben bei Anthropic ist aufgebraucht."),
                    ("spend_limit", "Das Ausgabenlimit deines Kontos bei Anthropic ist erreicht. Erhöhe es dort."),
                    ("no_model", "Das Modell ist unbekannt. Prüfe ANTHROPIC_MODEL und ANTHROPIC_MODEL_TALK."),
                    ("rate_limit", "Anthropic bremst: zu viele Anfragen in kurzer Zeit."),
                    ("overloaded", "Anthropic ist überlastet oder gestört."),
                    ("unreachable", "Anthropic ist nicht erreichbar. Prüfe die Internetverbindung."),
                    ("timeout", "Die Antwort hat zu lange gedauert."),
                    ("broken_off", "Die Verbindung ist mitten in der Antwort abgerissen."),
                    ("too_large", "Die Antwort war viel größer als bestellt und wurde abgebrochen."),
                    ("rejected", "Anthropic hat die Anfrage als fehlerhaft zurückgewiesen."),
                    ("refused", "Claude hat die Antwort verweigert."),
                    ("truncated", "Die Antwort war zu lang und wurde abgeschnitten."),
                    ("unusable", "Die Antwort hielt sich nicht an die Regeln des Spiels."),
                    ("unexpected", "Beim Aufruf ist ein unerwarteter Fehler aufgetreten."),
                    ("paused", "Nach mehreren Störungen macht Claude eine Minute Pause."),
                    ("player_limit", "Das Tageslimit für dieses Gerät ist erreicht."),
                    ("address_limit", "Das Tageslimit für diese Adresse ist erreicht."),
                    ("day_limit", "Das Tageslimit des Servers ist erreicht."),
                ],
                default="running",
                max_length=16,
                verbose_name="Ergebnis",
            ),
        ),
    ]
