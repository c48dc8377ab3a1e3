"""The guided form: its steps, and an example for each blank."""

from typing import Any, NamedTuple

from django import forms

from cases.admin.story_object_fields import DrawingField, OwnPictureField, drawing_choices
from cases.logic.own_stories import words
from cases.models.stories import Story
from cases.sagas.logic.story_objects import NOTHING


class Step(NamedTuple):
    key: str
    title: str
    advice: str
    fields: tuple[str, ...]
    is_folded: bool = False


STEPS = (
    Step("deed", "Was ist passiert?", "Diese drei Antworten genügen schon für einen Fall.", ("name", "thing", "done")),
    Step(
        "object", "Wie sieht es aus?", "Das Bild steht am Tatort. Ein Bilderfall braucht eins.", ("drawing", "picture")
    ),
    Step(
        "times",
        "Wann könnte es gewesen sein?",
        "Drei Zeiten der Reihe nach, die sich nicht überschneiden. Welche stimmt, lost das Spiel aus.",
        (*words.TIMES, "keeper"),
    ),
    Step(
        "traces",
        "Was blieb zurück?",
        "Daraus macht das Spiel Spuren. Zu wem sie führen, lost es aus.",
        ("leftovers", *words.COLLECTIONS),
    ),
    Step(
        "prose",
        "Selbst erzählen",
        "Wenn du magst. {tatort} wird zu „in der Küche“, {name} zum Täter.",
        ("teaser", "deed", "gossip", "motives", "turn", "ending", "short_before", "short_after"),
        is_folded=True,
    ),
)
FIELDS = (*(name for step in STEPS for name in step.fields), "is_active")
HELP = {
    "name": "Zum Beispiel: Wer hat Omas Kuchen gegessen?",
    "thing": "Passt in „Jemand hat … versteckt“. Zum Beispiel: Omas Kuchen, den Fußball, die Socken",
    "done": "Passt in „Jemand hat den Kuchen …“. Zum Beispiel: aufgegessen, versteckt, grün angemalt",
    "first_time": "Zum Beispiel: beim Frühstück",
    "second_time": "Zum Beispiel: in der Mittagspause",
    "third_time": "Zum Beispiel: beim Abendbrot",
    "keeper": "Unterschreibt einen Zettel und ist nie verdächtig. Zum Beispiel: Oma",
    "leftovers": "Passt in „Du findest …“. Zum Beispiel: ein paar Krümel, einen leeren Teller",
    "first_collection": "In der Mehrzahl. Zum Beispiel: Sticker",
    "second_collection": "In der Mehrzahl. Zum Beispiel: Kastanien",
    "teaser": "Macht neugierig. Zum Beispiel: Der Tisch ist gedeckt, der Kakao dampft. Aber wo ist der Kuchen?",
    "deed": "Zum Beispiel: {tatort} stand Omas Kuchen zum Abkühlen. Jetzt ist der Teller leer!",
    "gossip": "Was jedes Tier sagen könnte, ein Satz pro Zeile. Zum Beispiel: Der hat so gut gerochen!",
    "motives": "Eins pro Zeile, bis zu acht. Zum Beispiel: wollte nur mal probieren",
    "turn": "Nach der Entlarvung. Zum Beispiel: {name} hat noch Schokolade am Ohr.",
    "ending": "Zum Beispiel: {name} backt mit Oma einen neuen Kuchen.",
    "short_before": "Bis zu 10 Wörter. Zum Beispiel: Mmh, Oma hat einen Kuchen gebacken!",
    "short_after": "Bis zu 12 Wörter. Zum Beispiel: Oh nein, nur noch Krümel!",
    "is_active": "Mit Haken kommt die Geschichte auch in ausgelosten Fällen vor, mit anderen Tieren und Orten.",
}


class StoryForm(forms.ModelForm[Story]):
    drawing = DrawingField("Zeigt die Sache vor und nach der Tat.")
    picture = OwnPictureField()

    class Meta:
        model = Story
        fields = FIELDS
        help_texts = HELP

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        drawing: Any = self.fields["drawing"]
        drawing.choices = [("", "Keine"), *(one for one in drawing_choices() if one[0] not in ("", NOTHING))]
        for name in words.BLANKS.keys() & self.fields.keys():
            attributes = self.fields[name].widget.attrs
            # The browser would cut a pasted text off without a word.
            attributes.pop("maxlength", None)
            attributes |= {"rows": 3} if "rows" in attributes else {"autocapitalize": "off"}

    def clean_name(self) -> str:
        """Lists show it, so it is the one text that is stored tidied."""
        typed: str = self.cleaned_data["name"]
        return words.tidied({"name": typed})["name"] or typed

    def clean(self) -> dict[str, Any]:
        typed = {name: self.cleaned_data.get(name, self.data.get(name, "")) for name in words.BLANKS}
        for name, problem in Story(basis=self.instance.basis, **typed).problems().items():
            self.errors.pop(name, None)
            self.add_error(name, problem)
        return self.cleaned_data

    def steps(self) -> list[tuple[Step, list[forms.BoundField], bool]]:
        """Each with its fields, and whether it is open."""
        shown = [(step, [self[name] for name in step.fields]) for step in STEPS]
        return [(step, own, not step.is_folded or any(one.value() or one.errors for one in own)) for step, own in shown]


class BuiltInForm(forms.ModelForm[Story]):
    class Meta:
        model = Story
        fields = ("is_active",)
        help_texts = {"is_active": "Ohne Haken lost das Spiel diese Geschichte nicht mehr aus."}
