import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Accessory",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("picture", models.ImageField(blank=True, upload_to="pictures", verbose_name="Bild")),
                ("name", models.CharField(max_length=60, unique=True, verbose_name="Name")),
                ("description", models.TextField(blank=True, max_length=200, verbose_name="Beschreibung")),
                (
                    "effect",
                    models.CharField(
                        choices=[
                            ("serum", "Geständnis ohne Gegenbeweis"),
                            ("prints", "Zwei Namen, einer ist schuldig"),
                            ("find", "Sicherer Fund"),
                            ("hint", "Tipp"),
                            ("attempt", "Zusätzliche Anklage"),
                        ],
                        max_length=10,
                        verbose_name="Wirkung",
                    ),
                ),
                (
                    "price",
                    models.PositiveIntegerField(
                        default=80, validators=[django.core.validators.MaxValueValidator(100000)], verbose_name="Preis"
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="im Laden")),
            ],
            options={
                "verbose_name": "Zubehör",
                "verbose_name_plural": "Zubehör",
                "ordering": ["price", "name"],
            },
        ),
        migrations.CreateModel(
            name="Arc",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=120, verbose_name="Name")),
                ("blurb", models.TextField(blank=True, max_length=2000, verbose_name="Klappentext")),
                (
                    "is_active",
                    models.BooleanField(
                        default=True, help_text="Sobald die erste Saga fertig ist.", verbose_name="im Spiel sichtbar"
                    ),
                ),
                ("sealed_plan", models.BinaryField(default=b"")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="angelegt")),
            ],
            options={
                "verbose_name": "Arc",
                "verbose_name_plural": "Arcs",
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="City",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60, unique=True, verbose_name="Name")),
                ("is_active", models.BooleanField(default=True, verbose_name="spielt mit")),
            ],
            options={
                "verbose_name": "Stadt",
                "verbose_name_plural": "Städte",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="FingerprintKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seal", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("picture", models.ImageField(blank=True, upload_to="pictures", verbose_name="Bild")),
                ("name", models.CharField(max_length=60, unique=True, verbose_name="Name")),
                (
                    "description",
                    models.TextField(
                        blank=True,
                        help_text="Was der Detektiv daran sieht.",
                        max_length=300,
                        verbose_name="Beschreibung",
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="spielt mit")),
            ],
            options={
                "verbose_name": "Ding",
                "verbose_name_plural": "Dinge",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Model3D",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60, unique=True, verbose_name="Name")),
                (
                    "kind",
                    models.CharField(
                        choices=[("animal", "Tier"), ("car", "Auto"), ("building", "Baustein (Haus)")],
                        max_length=10,
                        verbose_name="Art",
                    ),
                ),
                ("file", models.FileField(upload_to="models", verbose_name="Datei")),
                ("file_bytes", models.PositiveIntegerField(default=0, editable=False, verbose_name="Dateigröße")),
                ("triangles", models.PositiveIntegerField(default=0, editable=False, verbose_name="Dreiecke")),
                ("draw_calls", models.PositiveIntegerField(default=0, editable=False, verbose_name="Teile")),
                (
                    "texture_bytes",
                    models.PositiveBigIntegerField(default=0, editable=False, verbose_name="Texturspeicher"),
                ),
                ("clips", models.JSONField(default=list, editable=False, verbose_name="Animationen")),
            ],
            options={
                "verbose_name": "3D-Modell",
                "verbose_name_plural": "3D-Modelle",
                "ordering": ["kind", "name"],
            },
        ),
        migrations.CreateModel(
            name="ProviderCall",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("day", models.DateField(db_index=True, default=django.utils.timezone.localdate, verbose_name="Tag")),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="Zeit")),
                ("ended_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("topic", "Frage verstehen"),
                            ("voice", "Gespräch"),
                            ("kit", "Geschichte"),
                            ("resolution", "Auflösung"),
                            ("chorus", "Antworten aller Tiere"),
                            ("referee", "Schiedsrichter"),
                            ("check", "Test"),
                        ],
                        max_length=12,
                        verbose_name="Zweck",
                    ),
                ),
                ("model", models.CharField(max_length=100, verbose_name="Modell")),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("running", "Läuft noch oder wurde durch einen Neustart unterbrochen."),
                            ("ok", "Hat geklappt."),
                            ("abandoned", "Es hat niemand mehr auf die Antwort gewartet."),
                            ("no_key", "Es ist kein Schlüssel eingerichtet."),
                            ("sealed_key", "Der gespeicherte Schlüssel lässt sich nicht entsiegeln. Füge ihn neu ein."),
                            ("bad_key", "Der Schlüssel ist ungültig oder wurde gesperrt."),
                            ("forbidden", "Der Schlüssel hat dafür keine Berechtigung."),
                            ("no_credit", "Das Guthaben bei Anthropic ist aufgebraucht."),
                            ("no_model", "Das Modell ist unbekannt. Prüfe ANTHROPIC_MODEL und ANTHROPIC_MODEL_TALK."),
                            ("rate_limit", "Anthropic bremst: zu viele Anfragen in kurzer Zeit."),
                            ("overloaded", "Anthropic ist überlastet oder gestört."),
                            ("unreachable", "Anthropic ist nicht erreichbar. Prüfe die Internetverbindung."),
                            ("timeout", "Die Antwort hat zu lange gedauert."),
                            ("broken_off", "Die Verbindung ist mitten in der Antwort abgerissen."),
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
                ("detail", models.CharField(blank=True, max_length=60, verbose_name="Detail")),
                ("player", models.CharField(blank=True, max_length=32)),
                ("address", models.CharField(blank=True, max_length=32)),
                ("input_tokens", models.PositiveIntegerField(default=0, verbose_name="Eingabe")),
                ("output_tokens", models.PositiveIntegerField(default=0, verbose_name="Ausgabe")),
                ("cache_read_tokens", models.PositiveIntegerField(default=0, verbose_name="Aus dem Cache")),
                ("cache_write_tokens", models.PositiveIntegerField(default=0, verbose_name="In den Cache")),
                ("cost", models.PositiveIntegerField(default=0)),
            ],
            options={
                "verbose_name": "Aufruf",
                "verbose_name_plural": "Claude-Aufrufe",
                "ordering": ["-pk"],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="ProviderKey",
            fields=[
                ("provider", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("seal", models.BinaryField()),
                ("saved_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "verbose_name": "API-Schlüssel",
                "verbose_name_plural": "API-Schlüssel",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ProviderLimits",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "per_player",
                    models.PositiveIntegerField(
                        default=100,
                        help_text="In US-Cent. Danach geht das Spiel bis Mitternacht mit den eingebauten Texten weiter.",
                        validators=[django.core.validators.MaxValueValidator(1000000)],
                        verbose_name="Pro Gerät und Tag",
                    ),
                ),
                (
                    "per_address",
                    models.PositiveIntegerField(
                        default=300,
                        help_text="In US-Cent. Gilt für alle hinter einem Router, auch wenn sie Cookies löschen.",
                        validators=[django.core.validators.MaxValueValidator(1000000)],
                        verbose_name="Pro Adresse und Tag",
                    ),
                ),
                (
                    "per_day",
                    models.PositiveIntegerField(
                        default=500,
                        help_text="In US-Cent. Gilt auch für Kampagnen. 0 schaltet Claude ab.",
                        validators=[django.core.validators.MaxValueValidator(1000000)],
                        verbose_name="Ganzer Server pro Tag",
                    ),
                ),
            ],
            options={
                "verbose_name": "Claude-Tageslimits",
                "verbose_name_plural": "Claude-Tageslimits",
                "default_permissions": ("view", "change"),
            },
        ),
        migrations.CreateModel(
            name="Recording",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=120, verbose_name="Name")),
                ("content_type", models.CharField(editable=False, max_length=20, verbose_name="Format")),
                ("seconds", models.FloatField(editable=False, verbose_name="Länge")),
                ("file", models.FileField(blank=True, editable=False, upload_to="recordings")),
                ("digest", models.CharField(blank=True, db_index=True, editable=False, max_length=64)),
                ("fingerprint", models.CharField(blank=True, db_index=True, editable=False, max_length=64)),
                ("speaker", models.CharField(blank=True, editable=False, max_length=210)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="angelegt")),
                ("chosen_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "verbose_name": "Ton oder Video",
                "verbose_name_plural": "Töne und Videos",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Saga",
            fields=[
                ("lease", models.UUIDField(editable=False, null=True)),
                ("lease_until", models.DateTimeField(editable=False, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Entwurf"),
                            ("ordered", "bestellt"),
                            ("working", "wird erzeugt"),
                            ("ready", "fertig"),
                            ("failed", "fehlgeschlagen"),
                        ],
                        default="draft",
                        editable=False,
                        max_length=10,
                        verbose_name="Stand",
                    ),
                ),
                ("progress", models.TextField(blank=True, editable=False, verbose_name="Fortschritt")),
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=120, verbose_name="Name")),
                ("blurb", models.TextField(blank=True, max_length=2000, verbose_name="Klappentext")),
                (
                    "is_active",
                    models.BooleanField(
                        default=True, help_text="In einem Arc spielt sie immer mit.", verbose_name="einzeln spielbar"
                    ),
                ),
                ("sealed_plan", models.BinaryField(default=b"")),
                ("sealed_writings", models.BinaryField(default=b"")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="angelegt")),
                ("changed_at", models.DateTimeField(auto_now=True, verbose_name="geändert")),
            ],
            options={
                "verbose_name": "Saga",
                "verbose_name_plural": "Sagas",
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="SealedCase",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("title", models.CharField(max_length=200, verbose_name="Titel")),
                ("city", models.CharField(max_length=60, verbose_name="Stadt")),
                (
                    "difficulty",
                    models.CharField(
                        choices=[("leicht", "leicht"), ("mittel", "mittel"), ("knifflig", "knifflig")],
                        max_length=10,
                        verbose_name="Schwierigkeit",
                    ),
                ),
                ("kit", models.CharField(blank=True, max_length=60)),
                ("seal", models.BinaryField()),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="angelegt")),
            ],
            options={
                "verbose_name": "Akte",
                "verbose_name_plural": "Akten",
                "permissions": [("open_sealed", "Darf versiegelte Akten öffnen und bearbeiten")],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Secret",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "text",
                    models.CharField(
                        help_text="Harmlos, in der Ich-Form.", max_length=220, unique=True, verbose_name="Geständnis"
                    ),
                ),
                (
                    "stat",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("charisma", "Charisma"),
                            ("friendliness", "Freundlichkeit"),
                            ("fitness", "Fitness"),
                            ("magic", "Zauberkraft"),
                            ("mischief", "Schelmischkeit"),
                            ("criminality", "Kriminalitätslevel"),
                            ("intelligence", "Intelligenz"),
                        ],
                        max_length=20,
                        verbose_name="passt zu Tieren mit viel",
                    ),
                ),
            ],
            options={
                "verbose_name": "Geheimnis",
                "verbose_name_plural": "Geheimnisse",
            },
        ),
        migrations.CreateModel(
            name="TownPlan",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60, unique=True, verbose_name="Name")),
                ("layout", models.JSONField(default=dict, editable=False, verbose_name="Plan")),
            ],
            options={
                "verbose_name": "3D-Stadt",
                "verbose_name_plural": "3D-Städte",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Commission",
            fields=[
                ("lease", models.UUIDField(editable=False, null=True)),
                ("lease_until", models.DateTimeField(editable=False, null=True)),
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[("speech", "Aufnahmen"), ("pictures", "Bilder")], max_length=10, verbose_name="Art"
                    ),
                ),
                ("title", models.CharField(max_length=200, verbose_name="Auftrag")),
                ("voice", models.CharField(blank=True, max_length=100)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="bestellt")),
                (
                    "ordered_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="bestellt von",
                    ),
                ),
            ],
            options={
                "verbose_name": "Auftrag",
                "verbose_name_plural": "Aufträge für Ton und Bild",
                "ordering": ["-created_at"],
                "permissions": [
                    ("order_speech", "Darf Texte sprechen lassen (kostet Geld)"),
                    ("order_pictures", "Darf Bilder erzeugen lassen (kostet Geld)"),
                ],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="GameSettings",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "places",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(3),
                            django.core.validators.MaxValueValidator(8),
                        ],
                        verbose_name="Schauplätze pro Fall",
                    ),
                ),
                ("intro", models.BooleanField(default=True, verbose_name="Prolog und Intro zeigen")),
                (
                    "tone",
                    models.CharField(
                        choices=[("kindgerecht", "kindgerecht"), ("spannend", "spannend"), ("albern", "albern")],
                        default="kindgerecht",
                        max_length=12,
                        verbose_name="Erzählton",
                    ),
                ),
                (
                    "accusations",
                    models.PositiveSmallIntegerField(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(5),
                        ],
                        verbose_name="Beschuldigungen",
                    ),
                ),
                (
                    "starting_suspicion",
                    models.PositiveSmallIntegerField(
                        default=20,
                        validators=[django.core.validators.MaxValueValidator(100)],
                        verbose_name="Startverdacht",
                    ),
                ),
                (
                    "weather",
                    models.CharField(
                        choices=[
                            ("zufall", "Zufall"),
                            ("klar", "klar"),
                            ("regen", "Regen"),
                            ("nebel", "Nebel"),
                            ("schnee", "Schnee"),
                            ("nacht", "Nacht"),
                        ],
                        default="zufall",
                        max_length=8,
                        verbose_name="Wetter",
                    ),
                ),
                ("music", models.CharField(default="tune:schleichen", max_length=50, verbose_name="Hintergrundmusik")),
                (
                    "entrance_sound",
                    models.CharField(blank=True, max_length=50, verbose_name="Auftritt eines neuen Tiers"),
                ),
                ("title_picture", models.ImageField(blank=True, upload_to="pictures", verbose_name="Titelbild")),
                (
                    "city",
                    models.ForeignKey(
                        blank=True,
                        help_text="Leer heißt Zufall.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="cases.city",
                        verbose_name="Stadt",
                    ),
                ),
            ],
            options={
                "verbose_name": "Spieleinstellungen",
                "verbose_name_plural": "Spieleinstellungen",
            },
        ),
        migrations.CreateModel(
            name="Car",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60, unique=True, verbose_name="Name")),
                ("description", models.CharField(blank=True, max_length=200, verbose_name="Beschreibung")),
                (
                    "price",
                    models.PositiveIntegerField(
                        default=600, validators=[django.core.validators.MaxValueValidator(100000)], verbose_name="Preis"
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="im Laden")),
                (
                    "speed",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Tempo",
                    ),
                ),
                (
                    "shape",
                    models.CharField(
                        choices=[
                            ("kleinwagen", "Kleinwagen"),
                            ("limousine", "Limousine"),
                            ("sportwagen", "Sportwagen"),
                            ("bus", "Bus"),
                            ("pickup", "Pick-up"),
                        ],
                        default="kleinwagen",
                        max_length=12,
                        verbose_name="Bauform",
                    ),
                ),
                (
                    "colour",
                    models.CharField(
                        default="#e2452f",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^#[0-9a-fA-F]{6}\\Z", "Schreib die Farbe wie #e2452f."
                            )
                        ],
                        verbose_name="Farbe",
                    ),
                ),
                (
                    "size",
                    models.FloatField(
                        default=1.0,
                        validators=[
                            django.core.validators.MinValueValidator(0.6),
                            django.core.validators.MaxValueValidator(2.2),
                        ],
                        verbose_name="Größe",
                    ),
                ),
                (
                    "heading",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(359)],
                        verbose_name="Ausrichtung",
                    ),
                ),
                (
                    "model",
                    models.ForeignKey(
                        blank=True,
                        limit_choices_to={"kind": "car"},
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="cases.model3d",
                        verbose_name="3D-Modell",
                    ),
                ),
            ],
            options={
                "verbose_name": "Auto",
                "verbose_name_plural": "Autos",
                "ordering": ["price", "name"],
            },
        ),
        migrations.CreateModel(
            name="Animal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("picture", models.ImageField(blank=True, upload_to="pictures", verbose_name="Bild")),
                ("name", models.CharField(max_length=40, unique=True, verbose_name="Name")),
                ("number", models.PositiveIntegerField(blank=True, null=True, verbose_name="Nummer")),
                ("species", models.CharField(max_length=40, verbose_name="Tierart")),
                ("age", models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="Alter")),
                (
                    "part",
                    models.CharField(
                        choices=[
                            ("suspect", "kann verdächtig sein"),
                            ("witness", "nie der Täter (tritt als Zeuge auf)"),
                            ("detective", "Detektiv (die Spielfigur)"),
                            ("judge", "Richter (nie in einem Fall)"),
                        ],
                        default="suspect",
                        max_length=10,
                        verbose_name="Rolle",
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="spielt mit")),
                ("character", models.TextField(blank=True, max_length=600, verbose_name="Charakter")),
                (
                    "sayings",
                    models.TextField(
                        blank=True, help_text="Ein ganzer Satz pro Zeile.", max_length=1500, verbose_name="Sprüche"
                    ),
                ),
                (
                    "entrance",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("keiner", "Kein Auftritt"),
                            ("enthuellung", "Enthüllung"),
                            ("gewitter", "Gewitter"),
                            ("jackpot", "Jackpot"),
                            ("welle", "Welle"),
                            ("dschungel", "Dschungel"),
                            ("erzfeind", "Erzfeind"),
                        ],
                        help_text="Leer heißt Enthüllung.",
                        max_length=12,
                        verbose_name="Auftritt in Sagas",
                    ),
                ),
                (
                    "charisma",
                    models.PositiveSmallIntegerField(
                        default=5, validators=[django.core.validators.MaxValueValidator(10)], verbose_name="Charisma"
                    ),
                ),
                (
                    "friendliness",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[django.core.validators.MaxValueValidator(10)],
                        verbose_name="Freundlichkeit",
                    ),
                ),
                (
                    "fitness",
                    models.PositiveSmallIntegerField(
                        default=5, validators=[django.core.validators.MaxValueValidator(10)], verbose_name="Fitness"
                    ),
                ),
                (
                    "magic",
                    models.PositiveSmallIntegerField(
                        default=5, validators=[django.core.validators.MaxValueValidator(10)], verbose_name="Zauberkraft"
                    ),
                ),
                (
                    "mischief",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[django.core.validators.MaxValueValidator(10)],
                        verbose_name="Schelmischkeit",
                    ),
                ),
                (
                    "criminality",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[django.core.validators.MaxValueValidator(10)],
                        verbose_name="Kriminalitätslevel",
                    ),
                ),
                (
                    "intelligence",
                    models.PositiveSmallIntegerField(
                        default=5, validators=[django.core.validators.MaxValueValidator(10)], verbose_name="Intelligenz"
                    ),
                ),
                (
                    "model",
                    models.ForeignKey(
                        blank=True,
                        help_text="Ohne Modell wird die Figur aus der Zeichnung gebaut.",
                        limit_choices_to={"kind": "animal"},
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="cases.model3d",
                        verbose_name="3D-Modell",
                    ),
                ),
            ],
            options={
                "verbose_name": "Tier",
                "verbose_name_plural": "Tiere",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("picture", models.ImageField(blank=True, upload_to="pictures", verbose_name="Bild")),
                ("name", models.CharField(max_length=60, verbose_name="Name")),
                (
                    "where",
                    models.CharField(
                        blank=True,
                        help_text="Passt in „Bo war …“, etwa „auf dem Markusplatz“.",
                        max_length=80,
                        verbose_name="Ortsangabe",
                    ),
                ),
                ("atmosphere", models.TextField(blank=True, max_length=600, verbose_name="Atmosphäre")),
                (
                    "city",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="places",
                        to="cases.city",
                        verbose_name="Stadt",
                    ),
                ),
            ],
            options={
                "verbose_name": "Ort",
                "verbose_name_plural": "Orte",
                "ordering": ["city__name", "name"],
            },
        ),
        migrations.CreateModel(
            name="SealedAudio",
            fields=[
                (
                    "recording",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="audio",
                        serialize=False,
                        to="cases.recording",
                    ),
                ),
                ("seal", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Piece",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("label", models.CharField(max_length=300)),
                ("seal", models.BinaryField()),
                ("is_secret", models.BooleanField(default=False)),
                ("is_typed", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "wartet"),
                            ("working", "in Arbeit"),
                            ("done", "fertig"),
                            ("failed", "fehlgeschlagen"),
                            ("cancelled", "abgebrochen"),
                            ("offered", "wartet auf deine Wahl"),
                            ("accepted", "übernommen"),
                            ("discarded", "verworfen"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("remark", models.CharField(blank=True, max_length=600)),
                ("starts", models.PositiveSmallIntegerField(default=0)),
                ("entry_id", models.CharField(blank=True, max_length=40)),
                ("picture", models.FileField(blank=True, upload_to="pictures")),
                (
                    "commission",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pieces", to="cases.commission"
                    ),
                ),
                (
                    "entry_type",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, to="contenttypes.contenttype"
                    ),
                ),
                (
                    "recording",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="cases.recording"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Narration",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("holder_id", models.UUIDField(editable=False)),
                ("slot", models.CharField(editable=False, max_length=60)),
                ("label", models.CharField(editable=False, max_length=200, verbose_name="Stelle")),
                ("is_secret", models.BooleanField(default=False, editable=False, verbose_name="versiegelt")),
                ("seal", models.BinaryField(default=b"")),
                ("fingerprint", models.CharField(blank=True, db_index=True, editable=False, max_length=64)),
                ("recorded_for", models.CharField(blank=True, editable=False, max_length=64)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "holder_type",
                    models.ForeignKey(
                        editable=False, on_delete=django.db.models.deletion.CASCADE, to="contenttypes.contenttype"
                    ),
                ),
                (
                    "recording",
                    models.ForeignKey(
                        blank=True,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="cases.recording",
                    ),
                ),
            ],
            options={
                "verbose_name": "Erzählertext",
                "verbose_name_plural": "Erzählertexte",
                "ordering": ["holder_id", "created_at"],
                "default_permissions": ("view", "change"),
            },
        ),
        migrations.CreateModel(
            name="SagaEdition",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("chapters", models.PositiveSmallIntegerField()),
                ("difficulty", models.CharField(max_length=10)),
                ("maturity", models.CharField(max_length=12)),
                ("seal", models.BinaryField()),
                ("sealed_cases", models.BinaryField()),
                (
                    "saga",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="editions", to="cases.saga"
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="saga",
            name="edition",
            field=models.OneToOneField(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="current_of",
                to="cases.sagaedition",
            ),
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                ("lease", models.UUIDField(editable=False, null=True)),
                ("lease_until", models.DateTimeField(editable=False, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Entwurf"),
                            ("ordered", "bestellt"),
                            ("working", "wird erzeugt"),
                            ("ready", "fertig"),
                            ("failed", "fehlgeschlagen"),
                        ],
                        default="draft",
                        editable=False,
                        max_length=10,
                        verbose_name="Stand",
                    ),
                ),
                ("progress", models.TextField(blank=True, editable=False, verbose_name="Fortschritt")),
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=120, verbose_name="Name")),
                ("theme", models.TextField(blank=True, max_length=2000, verbose_name="Thema")),
                (
                    "difficulty",
                    models.CharField(
                        choices=[("leicht", "leicht"), ("mittel", "mittel"), ("knifflig", "knifflig")],
                        default="mittel",
                        max_length=10,
                        verbose_name="Schwierigkeit",
                    ),
                ),
                ("sealed_order", models.BinaryField(default=b"")),
                ("is_active", models.BooleanField(default=True, verbose_name="im Spiel sichtbar")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="angelegt")),
                ("cast", models.ManyToManyField(blank=True, to="cases.animal", verbose_name="Besetzung")),
                (
                    "city",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="cases.city",
                        verbose_name="Stadt",
                    ),
                ),
                (
                    "items",
                    models.ManyToManyField(blank=True, to="cases.item", verbose_name="Dinge, die vorkommen müssen"),
                ),
                (
                    "case",
                    models.ForeignKey(
                        editable=False, null=True, on_delete=django.db.models.deletion.PROTECT, to="cases.sealedcase"
                    ),
                ),
            ],
            options={
                "verbose_name": "Kampagne",
                "verbose_name_plural": "Kampagnen",
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Station",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(db_index=True, default=0, verbose_name="Reihenfolge")),
                (
                    "arc",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stations", to="cases.arc"
                    ),
                ),
                (
                    "saga",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="stations",
                        to="cases.saga",
                        verbose_name="Saga",
                    ),
                ),
            ],
            options={
                "verbose_name": "Station",
                "verbose_name_plural": "Stationen",
                "ordering": ["position"],
            },
        ),
        migrations.AddConstraint(
            model_name="animal",
            constraint=models.UniqueConstraint(
                condition=models.Q(("part", "detective")),
                fields=("part",),
                name="one_detective",
                violation_error_message="Es gibt schon einen Detektiv.",
            ),
        ),
        migrations.AddConstraint(
            model_name="place",
            constraint=models.UniqueConstraint(fields=("city", "name"), name="one_place_a_name"),
        ),
        migrations.AddConstraint(
            model_name="narration",
            constraint=models.UniqueConstraint(fields=("holder_id", "slot"), name="one_narration_a_slot"),
        ),
    ]
