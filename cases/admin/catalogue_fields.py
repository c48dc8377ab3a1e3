"""Form fields and checks that the catalogue's pages share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cases.admin.slow_uploads import once
from cases.media.pictures.reading import FORMAT_NAMES, MAX_MEGABYTES, BadPicture, Size, read_picture
from cases.media.pictures.storage import as_webp
from cases.names import name_key
from common.chosen_files import ChosenFileField

# Many systems know no type for HEIC. It comes last, since an iPhone converts to the first that it can.
ACCEPTED_PICTURES = "image/jpeg,image/png,image/webp,image/gif,image/avif,image/bmp,.heic,.heif"


class Slider(forms.NumberInput):
    input_type = "range"

    class Media:
        js = [forms.Script("cases/admin/sliders.js", type="module")]

    def __init__(self, lowest: float, highest: float, step: float = 1) -> None:
        super().__init__()
        self.bounds = {"min": lowest, "max": highest, "step": step}

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        # Not in `self.attrs`, where the form field would overwrite them with the database column's bounds.
        slider = super().render(name, value, (attrs or {}) | self.bounds, renderer)
        shown = "" if value is None else value
        return format_html('<span class="slider">{}<output aria-hidden="true">{}</output></span>', slider, shown)


class PictureInput(forms.ClearableFileInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        """If „löschen“ is ticked and a new file is chosen as well, the new file wins."""
        return files.get(name) or super().value_from_datadict(data, files, name)

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        chooser = forms.FileInput({"accept": ACCEPTED_PICTURES}).render(name, None, attrs, renderer)
        if not self.is_initial(value):
            return format_html('<span class="picture-input">{}</span>', chooser)
        return format_html(
            '<span class="picture-input" data-current="{}">{}'
            '<label class="inline-label"><input type="checkbox" name="{}"{}> Eigenes Bild entfernen</label></span>',
            value.url,
            chooser,
            self.clear_checkbox_name(name),
            " checked" if self.checked else "",
        )


class PictureField(ChosenFileField):
    """Cleans an upload into the WebP file that is to be stored."""

    widget = PictureInput

    def __init__(self, size: Size, advice: str, label: str = "Eigenes Bild") -> None:
        super().__init__(label=label, required=False, help_text=f"{advice} {FORMAT_NAMES}, bis {MAX_MEGABYTES} MB.")
        self.size = size

    def to_python(self, data: Any) -> Any:
        upload = super().to_python(data)
        return None if upload is None else once(upload, self.size, lambda: self._converted(upload))

    def _converted(self, upload: Any) -> Any:
        try:
            return as_webp(read_picture(upload), self.size)
        except BadPicture as error:
            raise ValidationError(str(error)) from None


def refuse_namesake(name: str, others: Iterable[str]) -> None:
    """Imports and picture files find entries by name in any letter case, so no two may differ in that alone."""
    key = name_key(name)
    if namesake := next((other for other in others if name_key(other) == key), None):
        raise ValidationError(f"„{namesake}“ gibt es schon.")


def other_names(entries: QuerySet[Any], own_pk: int | None) -> Iterable[str]:
    return entries.exclude(pk=own_pk).values_list("name", flat=True)


class NamedForm(forms.ModelForm[Any]):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        refuse_namesake(name, other_names(type(self.instance).objects.all(), self.instance.pk))
        return name
