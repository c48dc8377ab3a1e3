"""The stories that cases are made of: a row for each built-in kit, and the curators' own."""

import secrets
from typing import Any

from django.core.validators import RegexValidator
from django.db import models

from cases.logic.kit import Kit, built_in_kits, fill
from cases.logic.own_stories import kit_making, words
from cases.models.catalogue import Pictured

# No built-in kit's key has an underscore.
OWN = "own_"


def new_key() -> str:
    return OWN + secrets.token_hex(8)


def _phrase(label: str) -> Any:
    """With room for what tidying takes away."""
    return models.CharField(label, max_length=200, blank=True, default="")


def _prose(label: str) -> Any:
    return models.TextField(label, max_length=4000, blank=True, default="")


class Story(Pictured):
    """An own story holds its words as they were typed. A built-in one has its words in its file."""

    # What cases, campaigns and sagas know it by, also on another server.
    key = models.CharField(
        "Kennung", max_length=60, unique=True, default=new_key, validators=[RegexValidator(rf"\A{OWN}[0-9a-f]+\Z")]
    )
    name = models.CharField("Titel", max_length=200)
    is_active = models.BooleanField("spielt mit", default=True)
    # The key of the built-in kit that it is a copy of.
    basis = models.CharField("Vorlage", max_length=60, blank=True, default="")
    drawing = models.CharField("Zeichnung", max_length=60, blank=True, default="")
    thing = _phrase("Worum geht es?")
    done = _phrase("Was hat jemand damit gemacht?")
    keeper = _phrase("Wer hat darauf aufgepasst?")
    first_time = _phrase("Erste Zeit")
    second_time = _phrase("Zweite Zeit")
    third_time = _phrase("Dritte Zeit")
    leftovers = _phrase("Was ist von der Tat übrig?")
    first_collection = _phrase("Was sammeln die einen?")
    second_collection = _phrase("Was sammeln die anderen?")
    teaser = _prose("Anriss")
    deed = _prose("Die Tat")
    gossip = _prose("Gerede")
    motives = _prose("Motive")
    turn = _prose("Wendung")
    ending = _prose("Schluss")
    short_before = _phrase("Bilderfall: vorher")
    short_after = _phrase("Bilderfall: nachher")

    class Meta:
        ordering = ["name"]
        verbose_name = "Geschichte"
        verbose_name_plural = "Geschichten"

    def __str__(self) -> str:
        return fill(self.name, stadt="…")

    @classmethod
    def own(cls) -> "models.QuerySet[Story]":
        return cls.objects.filter(key__startswith=OWN)

    @property
    def is_own(self) -> bool:
        return self.key.startswith(OWN)

    @property
    def typed(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in words.BLANKS}

    def problems(self) -> dict[str, str]:
        return words.problems(self.typed, is_copy=self.basis in built_in_kits())

    def kit(self) -> Kit | None:
        """None for words that make none, as those of a copy whose original has left the project."""
        if not self.is_own:
            return built_in_kits().get(self.key)
        if self.problems():
            return None
        basis = built_in_kits().get(self.basis)
        return kit_making.make(words.tidied(self.typed), basis, self.drawing, self.picture_url)
