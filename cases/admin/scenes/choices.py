"""The choices that the 3D scenes offer, in German."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django import forms

from cases.models import Animal
from cases.models.figures import Car, Model3D
from cases.staging.scenes import Daytime, Level, Sky, Surface

SURFACES: dict[Surface, str] = {"asphalt": "Asphalt", "sand": "Sand", "schnee": "Schneestraße", "gras": "Graspiste"}
DAYTIMES: dict[Daytime, str] = {"morgen": "Morgen", "tag": "Tag", "abend": "Abend", "nacht": "Nacht"}
SKIES: dict[Sky, str] = {
    "klar": "Klar",
    "sonne": "Sonne",
    "regen": "Regen",
    "schneefall": "Schneefall",
    "schneesturm": "Schneesturm",
    "blizzard": "Blizzard",
    "sandsturm": "Sandsturm",
    "nebel": "Nebel",
    "feuerwerk": "Feuerwerk",
}
LEVELS: dict[Level, str] = {"sanft": "Sanft", "mittel": "Mittel", "hart": "Hart"}
CREDITS = {"none": "Kein Abspann", "roll": "Abspannrolle", "drive": "Straßenfahrt"}

Offer = Callable[[], Iterable[tuple[Any, str]]]


class Chips(forms.TypedChoiceField):
    """Radio buttons for a few choices."""

    def __init__(self, label: str, choices: Mapping[Any, str], help_text: str = "") -> None:
        super().__init__(
            label=label,
            choices=choices.items(),
            required=False,
            empty_value=None,
            widget=forms.RadioSelect,
            help_text=help_text,
            error_messages={"invalid_choice": "Wähle eine der Möglichkeiten."},
        )


class FromCatalogue(forms.TypedChoiceField):
    """Cleans into a name or "", or with `by_id` into an id or None. `blank` is the empty choice's label."""

    def __init__(self, label: str, blank: str, offer: Offer, *, by_id: bool = False, help_text: str = "") -> None:
        gone = "Das gibt es nicht mehr." if by_id else "„%(value)s“ gibt es nicht mehr."
        super().__init__(
            label=label,
            choices=lambda: [("", blank), *offer()],
            required=False,
            coerce=int if by_id else str,
            empty_value=None if by_id else "",
            help_text=help_text,
            error_messages={"invalid_choice": f"{gone} Wähle etwas anderes."},
        )


def animals() -> list[tuple[str, str]]:
    return list(Animal.objects.order_by("name").values_list("name", "name"))


def others() -> list[tuple[str, str]]:
    """Every animal except the detective."""
    return list(Animal.objects.exclude(part=Animal.Part.DETECTIVE).order_by("name").values_list("name", "name"))


def cars() -> list[tuple[int, str]]:
    return [(car.pk, f"{car.name} (Tempo {car.speed})") for car in Car.objects.all()]


def figures() -> list[tuple[int, str]]:
    return list(Model3D.objects.filter(kind=Model3D.Kind.ANIMAL).values_list("pk", "name"))


def buildings() -> list[tuple[int, str]]:
    return list(Model3D.objects.filter(kind=Model3D.Kind.BUILDING).values_list("pk", "name"))
