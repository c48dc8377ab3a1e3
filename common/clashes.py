"""Refusing an admin form whose fields somebody else has changed meanwhile. `config.admin.forms` detects that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from django import forms
from django.http import HttpRequest
from django.utils.text import Truncator

from common.chosen_files import MENDABLE
from common.german import listed

# In a request that only asks about a form, and saves nothing.
CHECK = "_check"
LONGEST_QUOTE = 600


@dataclass
class Clashes:
    # By the name of each input that both sides have changed, what is stored now.
    stored: dict[str, list[str]] = field(default_factory=dict)
    # What was typed into rows that no longer exist.
    homeless: list[str] = field(default_factory=list)
    # Rows were edited that are known by their position, and one of those has been removed.
    has_shifted: bool = False

    def mark(self, form: forms.BaseForm) -> None:
        """Gives each of its fields that clashes an error. A form with `merges(name)` may settle a field itself."""
        for name, stored in list(self.stored.items()):
            owners = [one for one in form if f"{name}_".startswith((f"{one.html_name}_", f"{one.html_name}-"))]
            if not (owner := max(owners, key=lambda one: len(one.name), default=None)) or owner.is_hidden:
                continue
            if hasattr(form, "merges") and form.merges(owner.name):
                del self.stored[name]
            else:
                words = _quoted(owner.field, stored) if name == owner.html_name else "etwas anderes"
                form.add_error(owner.name, forms.ValidationError(f"Inzwischen ist hier {words} gespeichert.", MENDABLE))

    def notes(self) -> Iterator[str]:
        """For the top of the form. Without any, it may be saved."""
        if self.stored or self.homeless or self.has_shifted:
            yield (
                "Noch nicht gespeichert: Während die Seite offen war, wurde woanders dasselbe geändert. "
                "Deine Eingaben stehen noch da. Speicherst du noch einmal, gelten sie."
            )
        if self.has_shifted:
            yield "Ein Abschnitt der Liste wurde inzwischen entfernt. Hier steht sie so, wie du sie bearbeitet hast."
        if self.homeless:
            texts = listed(f"„{text}“" for text in self.homeless)
            yield f"Eine Zeile, die du geändert hast, gibt es hier nicht mehr. Du hattest eingetragen: {texts}."


def _quoted(entry: forms.Field, stored: list[str]) -> str:
    labels = {str(value): str(label) for value, label in getattr(entry, "choices", ())}
    text = listed(labels.get(value, value) for value in stored)
    is_readable = bool(labels) or isinstance(entry.widget, forms.Textarea | forms.TextInput | forms.NumberInput)
    return f"„{Truncator(text).chars(LONGEST_QUOTE)}“" if text and is_readable else "etwas anderes"


def of(request: HttpRequest) -> Clashes:
    return getattr(request, "clashes", Clashes())


def refuse(request: HttpRequest, sections: Sequence[forms.BaseForm]) -> bool:
    """For the validated forms of one page. Says whether anything clashes, and then the first form says so too."""
    for form in sections:
        of(request).mark(form)
    notes = list(of(request).notes())
    for note in notes:
        sections[0].add_error(None, note)
    return bool(notes)
