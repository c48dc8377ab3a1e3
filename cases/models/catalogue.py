"""Animals, places and things. Cases copy what they use, so any entry can be edited or deleted at any time."""

from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models

from cases.logic.entrances import STYLES
from cases.logic.world import STATS, Character, HiddenHabit, Location, Stats, Thing


def _stat(key: str) -> Any:
    return models.PositiveSmallIntegerField(STATS[key], default=5, validators=[MaxValueValidator(10)])


class Pictured(models.Model):
    picture = models.ImageField("Bild", upload_to="pictures", blank=True)

    class Meta:
        abstract = True

    @property
    def picture_url(self) -> str:
        return self.picture.url if self.picture else ""


class Animal(Pictured):
    class Part(models.TextChoices):
        SUSPECT = "suspect", "kann verdächtig sein"
        WITNESS = "witness", "nie der Täter (tritt als Zeuge auf)"
        DETECTIVE = "detective", "Detektiv (die Spielfigur)"
        JUDGE = "judge", "Richter (nie in einem Fall)"

    name = models.CharField("Name", max_length=40, unique=True)
    number = models.PositiveIntegerField("Nummer", null=True, blank=True)
    species = models.CharField("Tierart", max_length=40)
    age = models.PositiveSmallIntegerField("Alter", null=True, blank=True)
    part = models.CharField("Rolle", max_length=10, choices=Part, default=Part.SUSPECT)
    is_active = models.BooleanField("spielt mit", default=True)
    character = models.TextField("Charakter", max_length=600, blank=True)
    sayings = models.TextField("Sprüche", max_length=1500, blank=True, help_text="Ein ganzer Satz pro Zeile.")
    entrance = models.CharField(
        "Auftritt in Sagas", max_length=12, blank=True, choices=STYLES.items(), help_text="Leer heißt Enthüllung."
    )
    model = models.ForeignKey(
        "cases.Model3D",
        verbose_name="3D-Modell",
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        limit_choices_to={"kind": "animal"},
        help_text="Ohne Modell wird die Figur aus der Zeichnung gebaut.",
    )
    charisma = _stat("charisma")
    friendliness = _stat("friendliness")
    fitness = _stat("fitness")
    magic = _stat("magic")
    mischief = _stat("mischief")
    criminality = _stat("criminality")
    intelligence = _stat("intelligence")

    class Meta:
        ordering = ["name"]
        verbose_name = "Tier"
        verbose_name_plural = "Tiere"
        constraints = [
            models.UniqueConstraint(
                fields=["part"],
                condition=models.Q(part="detective"),
                name="one_detective",
                violation_error_message="Es gibt schon einen Detektiv.",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def copy(self) -> Character:
        return Character(
            name=self.name,
            species=self.species,
            age=self.age,
            stats=Stats(**{key: getattr(self, key) for key in STATS}),
            character=self.character,
            sayings=tuple(line.strip() for line in self.sayings.splitlines() if line.strip()),
            picture=self.picture_url,
        )


class City(models.Model):
    name = models.CharField("Name", max_length=60, unique=True)
    is_active = models.BooleanField("spielt mit", default=True)

    class Meta:
        ordering = ["name"]
        verbose_name = "Stadt"
        verbose_name_plural = "Städte"

    def __str__(self) -> str:
        return self.name


class Place(Pictured):
    city = models.ForeignKey(City, on_delete=models.CASCADE, related_name="places", verbose_name="Stadt")
    name = models.CharField("Name", max_length=60)
    where = models.CharField(
        "Ortsangabe", max_length=80, blank=True, help_text="Passt in „Bo war …“, etwa „auf dem Markusplatz“."
    )
    atmosphere = models.TextField("Atmosphäre", max_length=600, blank=True)

    class Meta:
        ordering = ["city__name", "name"]
        verbose_name = "Ort"
        verbose_name_plural = "Orte"
        constraints = [models.UniqueConstraint(fields=["city", "name"], name="one_place_a_name")]

    def __str__(self) -> str:
        return self.name

    def copy(self) -> Location:
        where = self.where or f"am Ort „{self.name}“"
        return Location(name=self.name, where=where, atmosphere=self.atmosphere, picture=self.picture_url)


class Item(Pictured):
    name = models.CharField("Name", max_length=60, unique=True)
    description = models.TextField(
        "Beschreibung", max_length=300, blank=True, help_text="Was der Detektiv daran sieht."
    )
    is_active = models.BooleanField("spielt mit", default=True)

    class Meta:
        ordering = ["name"]
        verbose_name = "Ding"
        verbose_name_plural = "Dinge"

    def __str__(self) -> str:
        return self.name

    def copy(self) -> Thing:
        return Thing(name=self.name, description=self.description, picture=self.picture_url)


class Secret(models.Model):
    text = models.CharField("Geständnis", max_length=220, unique=True, help_text="Harmlos, in der Ich-Form.")
    stat = models.CharField("passt zu Tieren mit viel", max_length=20, blank=True, choices=STATS)

    class Meta:
        verbose_name = "Geheimnis"
        verbose_name_plural = "Geheimnisse"

    def __str__(self) -> str:
        return self.text

    def copy(self) -> HiddenHabit:
        return HiddenHabit(text=self.text, stat=self.stat)
