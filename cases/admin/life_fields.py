"""The part of an animal's form that holds its life."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.html import format_html, format_html_join

from cases.models import Animal
from cases.models.catalogue import LIFE_FIELDS
from cases.script import lives

QUESTIONS: dict[lives.Subject, str] = {
    "name": "Wie heißt du?",
    "species": "Was für ein Tier bist du?",
    "age": "Wie alt bist du?",
    "food": "Was isst du gern?",
    "fear": "Wovor hast du Angst?",
    "hobby": "Was machst du gern?",
    "work": "Was arbeitest du?",
    "home": "Wo wohnst du?",
    "family": "Hast du Familie?",
    "colour": "Welche Farbe magst du?",
    "feeling": "Wie geht es dir?",
    "joke": "Erzähl einen Witz!",
    "rudeness": "Du bist doof!",
    "others": "Wie findest du die anderen?",
}
ADVICE = (
    "Was das Tier antwortet. In leeren Feldern steht nach dem Speichern schräg, was sich das Spiel aus Tierart, Werten "
    "und Charakter ausgedacht hat. Schreib nichts, was wie ein Hinweis klingt. Nennt ein Satz etwas, das in einem Fall "
    "wichtig ist, sagt das Tier dort einen anderen."
)
FIELDSET = ("Leben", {"fields": [*LIFE_FIELDS.values(), "opinions"], "description": ADVICE})
MOST_OPINIONS_SHOWN = 30


class LifeForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Someone who may only look gets no fields.
        if "opinions" not in self.fields:
            return
        derived = lives.unwritten(self.instance.copy()) if self.instance.pk else {}
        for subject, name in LIFE_FIELDS.items():
            field = self.fields[name]
            field.label, field.label_suffix = QUESTIONS[subject], ""
            field.widget = _growing(field, derived.get(subject, ""))
        opinions = self.fields["opinions"]
        opinions.widget = _growing(opinions, "")
        opinions.help_text = format_html(
            "Über einzelne Tiere, eines pro Zeile: „Bo: Mit Bo teile ich sogar mein Kissen.“{}", self._said_of_others()
        )

    def _said_of_others(self) -> str:
        if not self.instance.pk:
            return ""
        who = self.instance.copy()
        others = Animal.objects.filter(is_active=True).exclude(pk=self.instance.pk)[:MOST_OPINIONS_SHOWN]
        said = ((other.name, lives.opinion(who, other.copy())) for other in others)
        lines = format_html_join("", "<p><b>{}:</b> {}</p>", said)
        return lines and format_html("<details><summary>Das sagt {} bisher</summary>{}</details>", who.name, lines)

    def clean_opinions(self) -> str:
        """A line about an animal that has been deleted since may stay."""
        text: str = self.cleaned_data["opinions"]
        if fault := lives.opinions_fault(text):
            raise ValidationError(fault)
        before = (name for name, _ in lives.read_opinions(self.instance.opinions))
        known = {name.casefold() for name in (*before, *Animal.objects.values_list("name", flat=True))}
        for name, _ in lives.read_opinions(text):
            if name.casefold() not in known:
                raise ValidationError(f"Ein Tier namens „{name}“ gibt es nicht.")
        return text

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name in self.cleaned_data.keys() & LIFE_FIELDS.values():
            self.cleaned_data[name] = " ".join(self.cleaned_data[name].split())
        return self.cleaned_data


def _growing(field: forms.Field, placeholder: str) -> forms.Textarea:
    limit = field.widget.attrs["maxlength"]
    return forms.Textarea(
        {"rows": 3, "maxlength": limit, "class": "vLargeTextField growing", "placeholder": placeholder}
    )
