"""Cars, and uploaded 3D models."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models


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
    colour = models.CharField("Farbe", max_length=7, default="#e2452f")
    size = models.FloatField("Größe", default=1.0, validators=[MinValueValidator(0.6), MaxValueValidator(2.2)])

    class Meta:
        ordering = ["price", "name"]
        verbose_name = "Auto"
        verbose_name_plural = "Autos"

    def __str__(self) -> str:
        return self.name
