"""The admin's forms for decks."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.http import urlsafe_base64_decode

from common.chosen_files import ChosenFileField
from common.german import counted, number
from games.cards.decks.card_text import clean_answer, clean_name, clean_question
from games.cards.decks.draft import check_deck_size
from games.cards.decks.errors import DeckError
from games.cards.decks.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_NAME_LENGTH
from games.cards.decks.revision import arrived_since, has_only_grown, revision
from games.cards.decks.store import stored_name
from games.cards.models import Deck
from games.cards.rules.deck import GAP

LISTED_ERRORS = 10
CARD_FIELDS = ("questions", "answers")


class CardLines(forms.Field):
    """A list of cards as a textarea with one on each line. Repeats are left for the form to drop."""

    widget = forms.Textarea(attrs={"class": "card-lines", "rows": 16, "wrap": "off"})

    def __init__(self, clean_card: Callable[[str, str], str], **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)
        self.clean_card = clean_card

    def prepare_value(self, value: list[str] | str | None) -> str | None:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: str | None) -> list[str]:
        lines = [(index, line) for index, line in enumerate(re.split(r"\r\n?|\n", value or ""), 1) if line]
        if len(lines) > MAX_CARDS:
            raise forms.ValidationError(f"Das sind mehr als {number(MAX_CARDS)} Karten.")
        cards, errors = [], []
        for index, line in lines:
            try:
                cards.append(self.clean_card(line, f"Zeile {index}"))
            except DeckError as error:
                errors.append(f"{error} („{line[:40].strip()}{'…' if line[40:] else ''}“)")
        if unlisted := len(errors[LISTED_ERRORS:]):
            errors[LISTED_ERRORS:] = [f"Und {counted(unlisted, 'weitere Zeile', 'weitere Zeilen')} mit Fehlern."]
        if errors:
            raise forms.ValidationError(errors)
        return [card for card in cards if card]


def clean_playable_question(text: str, place: str) -> str:
    question = clean_question(text, place)
    if question.count(GAP) > 1:
        raise DeckError("Eine Frage darf höchstens eine Lücke haben.", place)
    return question


class DeckForm(forms.ModelForm[Deck]):
    questions = CardLines(
        clean_playable_question,
        label="Fragen",
        help_text="Eine Frage pro Zeile. Unterstriche markieren die Lücke: „Ich träume von ___.“ "
        "Ohne Lücke steht die Antwort unter der Frage.",
    )
    answers = CardLines(clean_answer, label="Antworten", help_text="Eine Antwort pro Zeile.")
    questions_seen = forms.CharField(required=False, max_length=40, widget=forms.HiddenInput)
    answers_seen = forms.CharField(required=False, max_length=40, widget=forms.HiddenInput)
    duplicates = 0
    # Cards that were stored while the form stood open, and that saving it would have dropped.
    rescued = 0

    class Meta:
        model = Deck
        fields = ["name", "is_active", "questions", "answers"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in CARD_FIELDS:
            self.initial[f"{field}_seen"] = revision(getattr(self.instance, field))

    def merges(self, field: str) -> bool:
        """Cards that were only added meanwhile are no clash: `clean` keeps them."""
        stored = getattr(Deck.objects.filter(pk=self.instance.pk).first(), field, [])
        return field in CARD_FIELDS and has_only_grown(self.data.get(f"{field}_seen", ""), stored)

    def clean_name(self) -> str:
        try:
            name = clean_name(self.cleaned_data["name"])
        except DeckError as error:
            raise forms.ValidationError(str(error)) from None
        if not name:
            raise forms.ValidationError("Der Stapel braucht einen Namen.")
        if (taken := stored_name(name)) not in (None, self.instance.name):
            raise forms.ValidationError(f"Es gibt schon einen Stapel „{taken}“.")
        return name

    def clean(self) -> None:
        super().clean()
        cards: list[str] = []
        # The lock lasts until the admin has saved, and keeps an import from slipping in between.
        stored = Deck.objects.select_for_update().filter(pk=self.instance.pk).first() or Deck()
        for field in CARD_FIELDS:
            if field in self.cleaned_data:
                typed = list(dict.fromkeys(self.cleaned_data[field]))
                arrived = arrived_since(self.cleaned_data.get(f"{field}_seen", ""), getattr(stored, field))
                merged = list(dict.fromkeys(typed + arrived))
                self.duplicates += len(self.cleaned_data[field]) - len(typed)
                self.rescued += len(merged) - len(typed)
                self.cleaned_data[field] = merged
                cards += merged
        try:
            check_deck_size(cards)
        except DeckError as error:
            raise forms.ValidationError(str(error)) from None


class ImportForm(forms.Form):
    file = ChosenFileField(
        label="Datei",
        required=False,
        allow_empty_file=True,
        help_text="JSON Against Humanity, Many Decks, CrCast, Text, CSV, xlsx, xls oder ods, "
        f"bis {MAX_FILE_BYTES // 1024**2} MB.",
    )
    text = forms.CharField(
        label="Oder Text",
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"class": "card-lines", "rows": 8, "wrap": "off"}),
        help_text="Eingefügt aus einer Notiz, einem Chat oder einer Tabelle.",
    )
    name = forms.CharField(
        label="Name",
        required=False,
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput(attrs={"class": "vTextField"}),
        help_text="Lässt du das Feld leer, gilt der Name in der Datei oder der Dateiname. "
        "Gibt es den Stapel schon, kommen die neuen Karten hinzu.",
    )
    # What a preview sends back to confirm it.
    data_shown = forms.CharField(required=False, widget=forms.HiddenInput)
    file_name = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean(self) -> None:
        """Leaves the bytes to import in `content`, and their `file_name`."""
        given = self.cleaned_data
        upload, text, shown = given.get("file"), given.get("text", ""), given.get("data_shown")
        if not self.errors and bool(upload) + bool(text.strip()) + bool(shown) != 1:
            raise forms.ValidationError("Wähle entweder eine Datei, oder füge Text ein.")
        try:
            given["content"] = urlsafe_base64_decode(shown) if shown else text.encode("utf-8-sig")
        except ValueError:
            raise forms.ValidationError("Die Datei kam unvollständig an. Wähle sie noch einmal.") from None
        if upload:
            given |= {"content": upload.read(MAX_FILE_BYTES + 1), "file_name": upload.name}
