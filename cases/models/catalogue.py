"""Animals, places and things. Cases copy what they use, so any entry can be edited or deleted at any time."""

from collections.abc import Collection
from typing import Any, ClassVar

from django.core.validators import MaxValueValidator
from django.db import models, transaction
from django.dispatch import Signal

from cases.logic.world import STATS, Character, HiddenHabit, Life, Location, Stats, Thing
from cases.script.lives import SUBJECTS, Subject, read_opinions
from cases.staging.entrances import STYLES

# With `entry`, `old` and `new`.
name_changed = Signal()
LIFE_FIELDS = {subject: f"life_{subject}" for subject in SUBJECTS}


def _stat(key: str) -> Any:
    return models.PositiveSmallIntegerField(STATS[key], default=5, validators=[MaxValueValidator(10)])


def _life(subject: Subject) -> Any:
    return models.CharField(SUBJECTS[subject], max_length=200, blank=True, default="")


class Named(models.Model):
    """Sagas refer to it by name; see `cases.renaming`."""

    name_column: ClassVar[str] = "name"

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(getattr(self, self.name_column))

    def save(self, *args: Any, **kwargs: Any) -> None:
        stored = type(self)._base_manager.filter(pk=self.pk).values_list(self.name_column, flat=True)
        is_written = self.name_column in (kwargs.get("update_fields") or [self.name_column])
        with transaction.atomic():
            old, new = self.pk and stored.select_for_update().first(), getattr(self, self.name_column)
            super().save(*args, **kwargs)
            if is_written and old and old != new:
                name_changed.send(type(self), entry=self, old=old, new=new)


class Pictured(models.Model):
    picture = models.ImageField("Bild", upload_to="pictures", blank=True)

    class Meta:
        abstract = True

    @property
    def picture_url(self) -> str:
        return self.picture.url if self.picture else ""


class Animal(Named, Pictured):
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
    life_name = _life("name")
    life_species = _life("species")
    life_age = _life("age")
    life_food = _life("food")
    life_fear = _life("fear")
    life_hobby = _life("hobby")
    life_work = _life("work")
    life_home = _life("home")
    life_family = _life("family")
    life_colour = _life("colour")
    life_feeling = _life("feeling")
    life_joke = _life("joke")
    life_rudeness = _life("rudeness")
    life_others = _life("others")
    opinions = models.TextField("Meinungen", max_length=1500, blank=True, default="")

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

    def validate_constraints(self, exclude: Collection[str] | None = None) -> None:
        """A second detective is no mistake in a form: the admin demotes the first when it saves."""
        super().validate_constraints({"part", *(exclude or ())})

    @classmethod
    def called(cls, name: str) -> "models.QuerySet[Animal]":
        """The animal that has this name, or had it when a case was made."""
        return cls.objects.filter(models.Q(name=name) | models.Q(former_names__in=FormerName.free().filter(name=name)))

    def copy(self) -> Character:
        return Character(
            name=self.name,
            species=self.species,
            age=self.age,
            stats=Stats(**{key: getattr(self, key) for key in STATS}),
            character=self.character,
            sayings=tuple(line.strip() for line in self.sayings.splitlines() if line.strip()),
            life=Life(
                **{subject: getattr(self, field) for subject, field in LIFE_FIELDS.items()},
                opinions=read_opinions(self.opinions),
            ),
            picture=self.picture_url,
        )


class FormerName(models.Model):
    """Cases and texts that were written before a renaming still use it."""

    name = models.CharField(max_length=40, unique=True)
    animal = models.ForeignKey(Animal, on_delete=models.CASCADE, related_name="former_names")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    @classmethod
    def free(cls) -> "models.QuerySet[FormerName]":
        """Those that no animal has taken since."""
        return cls.objects.exclude(name__in=Animal.objects.values("name"))

    @classmethod
    def by_animal(cls) -> dict[str, tuple[str, ...]]:
        names: dict[str, tuple[str, ...]] = {}
        for present, former in cls.free().order_by("pk").values_list("animal__name", "name"):
            names[present] = (*names.get(present, ()), former)
        return names


class City(Named):
    name = models.CharField("Name", max_length=60, unique=True)
    is_active = models.BooleanField("spielt mit", default=True)

    class Meta:
        ordering = ["name"]
        verbose_name = "Stadt"
        verbose_name_plural = "Städte"


class Place(Named, Pictured):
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

    def copy(self) -> Location:
        where = self.where or f"am Ort „{self.name}“"
        return Location(name=self.name, where=where, atmosphere=self.atmosphere, picture=self.picture_url)


class Item(Named, Pictured):
    name = models.CharField("Name", max_length=60, unique=True)
    description = models.TextField(
        "Beschreibung", max_length=300, blank=True, help_text="Was der Detektiv daran sieht."
    )
    is_active = models.BooleanField("spielt mit", default=True)

    class Meta:
        ordering = ["name"]
        verbose_name = "Ding"
        verbose_name_plural = "Dinge"

    def copy(self) -> Thing:
        return Thing(name=self.name, description=self.description, picture=self.picture_url)


class Secret(Named):
    name_column = "text"

    text = models.CharField("Geständnis", max_length=220, unique=True, help_text="Harmlos, in der Ich-Form.")
    stat = models.CharField("passt zu Tieren mit viel", max_length=20, blank=True, choices=STATS)

    class Meta:
        verbose_name = "Geheimnis"
        verbose_name_plural = "Geheimnisse"

    def copy(self) -> HiddenHabit:
        return HiddenHabit(text=self.text, stat=self.stat)
