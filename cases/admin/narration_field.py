"""The form field for a narrator's text with its recording."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cases.admin.slow_uploads import once
from cases.admin.sound_field import ACCEPTED_AUDIO, STYLE
from cases.media.recordings import storage
from cases.media.recordings.facts import BadRecording
from cases.media.recordings.reading import advice
from cases.models.recordings import Narration, Recording, fingerprinter
from cases.sagas import narrations

LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class Entry:
    """The field's value. It is false when the text is empty."""

    text: str = ""
    # Uploaded or spoken since the form was opened.
    new: Recording | None = None
    removes: bool = False
    # The curator says that the old recording still fits the changed text.
    still_fits: bool = False
    upload: Any = None
    # The stored recording, for the page's player.
    stored: Recording | None = None
    is_stale: bool = False

    def __bool__(self) -> bool:
        return bool(self.text)

    def __str__(self) -> str:
        return self.text

    @classmethod
    def of(cls, value: "Entry | Narration | narrations.Told | str | None") -> "Entry":
        if isinstance(value, Narration):
            return cls(value.text, stored=value.recording, is_stale=value.is_stale)
        if isinstance(value, narrations.Told):
            return cls(value.text, stored=value.recording)
        return value if isinstance(value, Entry) else cls(value or "")


class NarrationInput(forms.Textarea):
    needs_multipart_form = True

    class Media:
        css = STYLE
        js = [forms.Script("cases/admin/narrations.js", type="module")]

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Entry:
        try:
            new = Recording.objects.filter(pk=UUID(data.get(f"{name}_recording", "")), file="").first()
        except ValueError:
            new = None
        text = data.get(name, "").replace("\r\n", "\n").strip()
        return Entry(text, new, f"{name}_remove" in data, f"{name}_fits" in data, files.get(f"{name}_file"))

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        entry = Entry.of(value)
        context = {
            "textarea": super().render(name, entry.text, attrs, renderer),
            "name": name,
            "entry": entry,
            "recording": entry.new or entry.stored,
            "is_stale": entry.new.fingerprint not in ("", fingerprinter()(entry.text)) if entry.new else entry.is_stale,
            "is_disabled": (attrs or {}).get("disabled"),
            "accept": ACCEPTED_AUDIO,
            "advice": advice(video=False),
        }
        return render_to_string("admin/cases/widgets/narration.html", context, using="django")


def _with_upload_kept(entry: Entry, fingerprint: str) -> Entry:
    def keep() -> Recording:
        try:
            return storage.keep_sealed(entry.upload, fingerprint)
        except BadRecording as error:
            raise ValidationError(f"„{entry.upload.name}“: {error}") from None

    return replace(entry, new=once(entry.upload, "sealed", keep), upload=None, removes=False)


class NarrationField(forms.Field):
    """Give it `load(holder, slot)` as its initial value, and hand what it has cleaned to `save`."""

    def __init__(self, *, max_length: int = LONGEST_TEXT, rows: int = 5, required: bool = False, **kwargs: Any) -> None:
        widget = NarrationInput({"rows": rows, "class": "vLargeTextField", "maxlength": max_length})
        super().__init__(widget=widget, required=required, **kwargs)
        self.words = forms.CharField(max_length=max_length, required=required)

    @staticmethod
    def load(holder: models.Model, slot: str) -> Entry:
        return Entry.of(narrations.rows(holder).filter(slot=slot).first())

    def clean(self, value: Any) -> Entry:
        entry = Entry.of(value)
        self.words.clean(entry.text)
        if entry.upload is None:
            return entry
        if not entry.text:
            raise ValidationError(
                "Schreib auch den Text dazu: Er steht auf dem Bildschirm, während die Aufnahme läuft."
            )
        return _with_upload_kept(entry, fingerprinter()(entry.text))

    def bound_data(self, data: Any, initial: Any) -> Entry:
        before = Entry.of(initial)
        try:
            entry = before if self.disabled else self.clean(data)
        except ValidationError:
            entry = Entry.of(data)
            if entry.upload is not None:
                # The text was refused, so the upload is kept for whichever comes in its place.
                with suppress(ValidationError):
                    entry = _with_upload_kept(entry, "")
        return replace(entry, stored=before.stored, is_stale=before.is_stale or entry.text != before.text)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return not self.disabled and data != Entry(Entry.of(initial).text)

    @staticmethod
    @transaction.atomic
    def save(holder: models.Model, slot: str, value: Entry | str, *, label: str, is_blind: bool) -> Narration:
        entry = Entry.of(value)
        row = narrations.write(holder, slot, entry.text, label=label, is_blind=is_blind)
        if entry.new:
            row.recording, row.recorded_for = entry.new, entry.new.fingerprint or row.fingerprint
        if entry.still_fits:
            row.recorded_for = row.fingerprint
        if entry.removes or not entry.text:
            row.recording, row.recorded_for = None, ""
        row.save(update_fields=["recording", "recorded_for"])
        return row
