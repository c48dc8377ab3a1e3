"""The saga editor's sections for the cast: who plays, in which chapters, and how each is announced."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.html import format_html

from cases.admin.editors.sections import Section, Visit, When
from cases.admin.sound_field import SoundField
from cases.logic.world import MAX_SUSPECTS, MIN_SUSPECTS, Character
from cases.media.art.animals import picture_url
from cases.sagas.logic.plan import MOST_CHAPTERS, Appearance, Plan
from cases.staging.entrances import STYLES
from common.german import counted, listed

NUMBERS = range(1, MOST_CHAPTERS + 1)


class AppearanceSection(Section):
    only_if = {"returns": When("pauses")}

    from_chapter = forms.TypedChoiceField(
        label="Dabei ab",
        choices=[(n, f"Kapitel {n}") for n in NUMBERS],
        coerce=int,
        required=False,
        empty_value=1,  # type: ignore[arg-type]
    )
    style = forms.ChoiceField(label="Auftritt", choices=[("", "Wie beim Tier"), *STYLES.items()], required=False)
    sound = SoundField(label="Ton dazu", unset_label="Wie in dieser Saga")
    pauses = forms.TypedMultipleChoiceField(
        label="Pausiert in Kapitel",
        choices=[(n, n) for n in NUMBERS],
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    returns = forms.ChoiceField(
        label="Kommt zurück", choices=[("", "Mit Ansage"), ("silently", "Stillschweigend")], required=False
    )

    def __init__(self, visit: Visit, stored: Appearance) -> None:
        """Without an animal, this is the blank row that the page's script copies."""
        self.animal = stored.animal
        prefix = f"cast-{stored.animal.encode().hex() or '__prefix__'}"
        super().__init__(visit, prefix, **dict(stored), returns="" if stored.announces_return else "silently")

    def appearance(self, chapters: int) -> Appearance:
        values = self.values
        return Appearance(
            animal=self.animal,
            from_chapter=values["from_chapter"],
            pauses=tuple(number for number in values["pauses"] if number <= chapters),
            style=values["style"],
            announces_return=not values["returns"],
            sound=values["sound"],
        )


class CastSection(Section):
    title = "Besetzung"
    sealed = ("animals",)

    animals = forms.MultipleChoiceField(
        label="Wer spielt mit?",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=f"{MIN_SUSPECTS} bis {MAX_SUSPECTS} Verdächtige, dazu Zeugen. Wählst du niemanden, wird ausgelost.",
    )
    entrance_sound = SoundField(label="Ton, wenn jemand dazukommt", unset_label="Wie in den Spieleinstellungen")

    def __init__(self, visit: Visit, plan: Plan) -> None:
        stored = [one.animal for one in plan.cast]
        super().__init__(visit, "cast", animals=stored, entrance_sound=plan.entrance_sound)
        self._stored, everyone = plan.cast, visit.stock.animals
        self.offer("animals", [(name, self._portrait(everyone[name])) for name, _ in visit.animals(everyone)])
        chosen = self.seen("animals") or []
        # The stored order counts as part of the plan.
        names = [name for name in dict.fromkeys([*stored, *chosen]) if name in chosen]
        self.appearances = [AppearanceSection(visit, plan.appearance(name)) for name in names]

    def _portrait(self, who: Character) -> str:
        role = "Zeuge" if who.name in self.visit.stock.witnesses else who.species
        html = '<img src="{}" alt="" loading="lazy"><b>{}</b> <small>{}</small>'
        return format_html(html, picture_url(who, crop="head"), who.name, role)

    def cast(self, chapters: int) -> tuple[Appearance, ...]:
        return tuple(one.appearance(chapters) for one in self.appearances) if self.visit.may_open else self._stored

    def facts(self) -> Iterable[Any]:
        if not self.visit.may_open:
            return ["Versiegelt"]
        rows = [one.values for one in self.appearances]
        late, resting = sum(row["from_chapter"] > 1 for row in rows), sum(bool(row["pauses"]) for row in rows)
        return (
            listed(one.animal for one in self.appearances) or "Wird ausgelost",
            late and counted(late, "kommt später", "kommen später"),
            resting and counted(resting, "pausiert", "pausieren"),
        )
