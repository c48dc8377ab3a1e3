from typing import get_args

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from solo.models import SingletonModel

from cases.logic.world import MAX_PLACES, MIN_PLACES, Tone
from cases.models.catalogue import City

WEATHERS = {
    "zufall": "Zufall",
    "klar": "klar",
    "regen": "Regen",
    "nebel": "Nebel",
    "schnee": "Schnee",
    "nacht": "Nacht",
}


class GameSettings(SingletonModel):
    city = models.ForeignKey(
        City, null=True, blank=True, on_delete=models.SET_NULL, verbose_name="Stadt", help_text="Leer heißt Zufall."
    )
    places = models.PositiveSmallIntegerField(
        "Schauplätze pro Fall", default=5, validators=[MinValueValidator(MIN_PLACES), MaxValueValidator(MAX_PLACES)]
    )
    intro = models.BooleanField("Prolog und Intro zeigen", default=True)
    tone = models.CharField("Erzählton", max_length=12, default="kindgerecht", choices={t: t for t in get_args(Tone)})
    accusations = models.PositiveSmallIntegerField(
        "Beschuldigungen", default=2, validators=[MinValueValidator(1), MaxValueValidator(5)]
    )
    starting_suspicion = models.PositiveSmallIntegerField(
        "Startverdacht", default=20, validators=[MaxValueValidator(100)]
    )
    weather = models.CharField("Wetter", max_length=8, default="zufall", choices=WEATHERS)
    # These hold a `cases.staging.sound.Sound`.
    music = models.CharField("Hintergrundmusik", max_length=50, default="tune:schleichen")
    entrance_sound = models.CharField("Auftritt eines neuen Tiers", max_length=50, blank=True)
    prologue = models.CharField("Prolog", max_length=50, blank=True)
    title_song = models.CharField("Titelsong", max_length=50, blank=True)
    winner_tune = models.CharField("Siegermelodie", max_length=50, blank=True)
    title_picture = models.ImageField("Titelbild", upload_to="pictures", blank=True)

    class Meta:
        verbose_name = "Spieleinstellungen"
        verbose_name_plural = "Spieleinstellungen"

    def __str__(self) -> str:
        return "Spieleinstellungen"
