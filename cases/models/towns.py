"""City plans for the 3D scenes."""

from django.db import models

from cases.staging.scenes import Town


class TownPlan(models.Model):
    """A chapter or an arena takes over a copy, so that a later change here alters no finished saga."""

    name = models.CharField("Name", max_length=60, unique=True)
    layout = models.JSONField("Plan", default=dict, editable=False)

    class Meta:
        ordering = ["name"]
        verbose_name = "3D-Stadt"
        verbose_name_plural = "3D-Städte"

    def __str__(self) -> str:
        return self.name

    @property
    def town(self) -> Town:
        return Town.model_validate(self.layout)

    @town.setter
    def town(self, town: Town) -> None:
        self.layout = town.model_dump(mode="json")
