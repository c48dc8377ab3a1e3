import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("cases", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Profile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("device", models.CharField(db_index=True, max_length=32)),
                ("name", models.CharField(max_length=200, verbose_name="Name")),
                ("chosen_at", models.DateTimeField(verbose_name="zuletzt gewählt")),
                ("met_kits", models.JSONField(default=list)),
                ("move_code", models.CharField(blank=True, db_index=True, max_length=64)),
                ("move_code_until", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name": "Spielerprofil",
                "verbose_name_plural": "Spielerprofile",
            },
        ),
        migrations.CreateModel(
            name="DailyCase",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                (
                    "case",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="daily", to="cases.sealedcase"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Play",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("chapter", models.CharField(blank=True, max_length=50)),
                ("is_rehearsal", models.BooleanField(default=False)),
                ("teaches", models.BooleanField(default=False)),
                ("seal", models.BinaryField()),
                ("played_at", models.DateTimeField(auto_now=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("solved", models.BooleanField(default=False)),
                ("stars", models.PositiveSmallIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to="cases.campaign"),
                ),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="plays", to="cases.sealedcase"
                    ),
                ),
                (
                    "profile",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="plays", to="detective.profile"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Journey",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("is_rehearsal", models.BooleanField(default=False)),
                ("seal", models.BinaryField()),
                ("played_at", models.DateTimeField(auto_now=True)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "arc",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="finales", to="cases.arc"
                    ),
                ),
                (
                    "edition",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="journeys",
                        to="cases.sagaedition",
                    ),
                ),
                (
                    "station",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="journeys",
                        to="cases.station",
                    ),
                ),
                (
                    "play",
                    models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, to="detective.play"),
                ),
                (
                    "profile",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="journeys", to="detective.profile"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ride",
            fields=[
                (
                    "profile",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="detective.profile",
                    ),
                ),
                (
                    "car",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rides", to="cases.car"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Booking",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=200)),
                ("label", models.CharField(max_length=200, verbose_name="Anlass")),
                ("coins", models.IntegerField(default=0, verbose_name="Taler")),
                ("pieces", models.SmallIntegerField(default=0, verbose_name="Stück")),
                ("booked_at", models.DateTimeField(auto_now_add=True, verbose_name="gebucht")),
                (
                    "accessory",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="bookings",
                        to="cases.accessory",
                    ),
                ),
                (
                    "car",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="bookings", to="cases.car"
                    ),
                ),
                (
                    "play",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="bookings",
                        to="detective.play",
                    ),
                ),
                (
                    "profile",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="bookings", to="detective.profile"
                    ),
                ),
            ],
            options={
                "verbose_name": "Buchung",
                "verbose_name_plural": "Kassenbuch",
                "ordering": ["-pk"],
                "constraints": [models.UniqueConstraint(fields=("profile", "key"), name="one_booking_an_occasion")],
            },
        ),
    ]
