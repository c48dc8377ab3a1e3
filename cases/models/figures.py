"""Cars, and uploaded 3D models."""

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models

from cases.names import name_key

# Of a car of size 1, whatever its file says.
CAR_METRES = 3.5
SMALLEST_CAR, LARGEST_CAR = 0.6, 2.2


class Model3D(models.Model):
    """A checked GLB file, with what it costs to draw."""

    class Kind(models.TextChoices):
        ANIMAL = "animal", "Tier"
        CAR = "car", "Auto"
        BUILDING = "building", "Baustein (Haus)"

    name = models.CharField("Name", max_length=60, unique=True)
    kind = models.CharField("Art", max_length=10, choices=Kind)
    file = models.FileField("Datei", upload_to="models")
    file_bytes = models.PositiveIntegerField("Dateigröße", default=0, editable=False)
    triangles = models.PositiveIntegerField("Dreiecke", default=0, editable=False)
    draw_calls = models.PositiveIntegerField("Teile", default=0, editable=False)
    texture_bytes = models.PositiveBigIntegerField("Texturspeicher", default=0, editable=False)
    clips = models.JSONField("Animationen", default=list, editable=False)

    class Meta:
        ordering = ["kind", "name"]
        verbose_name = "3D-Modell"
        verbose_name_plural = "3D-Modelle"

    def __str__(self) -> str:
        return self.name

    @property
    def is_garage(self) -> bool:
        return self.kind == self.Kind.BUILDING and name_key(self.name) == "tankstelle"


class Car(models.Model):
    class Shape(models.TextChoices):
        SMALL = "kleinwagen", "Kleinwagen"
        SALOON = "limousine", "Limousine"
        SPORTS = "sportwagen", "Sportwagen"
        VAN = "bus", "Bus"
        PICKUP = "pickup", "Pick-up"

    name = models.CharField("Name", max_length=60, unique=True)
    description = models.CharField("Beschreibung", max_length=200, blank=True)
    price = models.PositiveIntegerField("Preis", default=600, validators=[MaxValueValidator(100_000)])
    is_active = models.BooleanField("im Laden", default=True)
    speed = models.PositiveSmallIntegerField(
        "Tempo", default=5, validators=[MinValueValidator(1), MaxValueValidator(10)]
    )
    shape = models.CharField("Bauform", max_length=12, choices=Shape, default=Shape.SMALL)
    colour = models.CharField(
        "Farbe",
        max_length=7,
        default="#e2452f",
        validators=[RegexValidator(r"^#[0-9a-fA-F]{6}\Z", "Schreib die Farbe wie #e2452f.")],
    )
    size = models.FloatField(
        "Größe", default=1.0, validators=[MinValueValidator(SMALLEST_CAR), MaxValueValidator(LARGEST_CAR)]
    )
    model = models.ForeignKey(
        Model3D,
        verbose_name="3D-Modell",
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        limit_choices_to={"kind": Model3D.Kind.CAR},
    )
    heading = models.PositiveSmallIntegerField("Ausrichtung", default=0, validators=[MaxValueValidator(359)])

    class Meta:
        ordering = ["price", "name"]
        verbose_name = "Auto"
        verbose_name_plural = "Autos"

    def __str__(self) -> str:
        return self.name

    @property
    def metres(self) -> float:
        return CAR_METRES * self.size
