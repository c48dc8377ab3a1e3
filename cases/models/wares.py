"""What the shop sells, apart from cars."""

from django.core.validators import MaxValueValidator
from django.db import models

from cases.logic.accessory_effects import EFFECTS
from cases.models.catalogue import Pictured


class Accessory(Pictured):
    name = models.CharField("Name", max_length=60, unique=True)
    description = models.TextField("Beschreibung", max_length=200, blank=True)
    effect = models.CharField("Wirkung", max_length=10, choices=EFFECTS.items())
    price = models.PositiveIntegerField("Preis", default=80, validators=[MaxValueValidator(100_000)])
    is_active = models.BooleanField("im Laden", default=True)

    class Meta:
        ordering = ["price", "name"]
        verbose_name = "Zubehör"
        verbose_name_plural = "Zubehör"

    def __str__(self) -> str:
        return self.name
