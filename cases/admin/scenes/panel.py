"""A form field that is a small form itself, and cleans into one frozen value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cases.admin.rendering import WIDGETS
from cases.admin.sound_field import SoundInput
from common.frozen import Frozen

MEND = "Hier stimmt noch etwas nicht. Sieh dir an, was rot markiert ist."


class Panel(forms.Form):
    """Its fields are named like those of its value. What was not sent is as in `blank`."""

    default_renderer = WIDGETS
    blank: ClassVar[Frozen]
    # The label of a checkbox. While that is off, the value is None.
    switch: ClassVar[str] = ""
    # A field applies only while another has one of these values.
    only_if: ClassVar[Mapping[str, tuple[str, tuple[str, ...]]]] = {}
    # The kind of rehearsal, and the label of its button.
    rehearsal: ClassVar[tuple[str, str] | None] = None

    def __init__(self, prefix: str, value: Any = None, data: Any = None, files: Any = None) -> None:
        initial = self.spread(value or self.blank) | {"on": value is not None}
        super().__init__(data, files, prefix=prefix, initial=initial, label_suffix="", use_required_attribute=False)
        if self.switch:
            self.fields["on"] = forms.BooleanField(label=self.switch, required=False)

    def spread(self, value: Any) -> dict[str, Any]:
        return dict(value)

    def gather(self, entered: dict[str, Any]) -> Any:
        kind = type(self.blank)
        return kind(**{name: entered[name] for name in kind.model_fields if name in entered})

    def check(self, entered: dict[str, Any]) -> None:
        """Adds the errors that concern several fields."""

    @property
    def entered(self) -> dict[str, Any]:
        return dict(self.initial) | {name: value for name, value in self.cleaned_data.items() if value is not None}

    def clean(self) -> dict[str, Any]:
        """Drops the errors of hidden fields, which the user could not correct."""
        entered = self.entered
        self.check(entered)
        for name in list(self.errors):
            controller, values = self.only_if.get(name, ("", ()))
            if (self.switch and not entered["on"]) or (controller and entered[controller] not in values):
                del self.errors[name]
        return self.cleaned_data

    def value_or_complaints(self) -> Any:
        """Raises the errors of this and all nested panels, each with the label of its field."""
        if not self.is_valid():
            raise ValidationError(list(self._complaints()))
        return None if self.switch and not self.entered["on"] else self.gather(self.entered)

    def entries(self) -> Iterator[tuple[forms.BoundField, str, str]]:
        """Each field, with the name of the one that it depends on and the values for which it is shown."""
        for field in self:
            controller, values = self.only_if.get(field.name, ("", ()))
            if field.name != "on":
                yield field, controller and self.add_prefix(controller), " ".join(values)

    def _complaints(self) -> Iterator[str]:
        for name, errors in self.errors.as_data().items():
            for error in errors:
                inner = (error.params or {}).get("complaints")
                yield from inner or (f"{self.fields[name].label}: {message}" for message in error.messages)


@dataclass(frozen=True)
class Posted:
    name: str
    data: Any
    files: Any


class PanelInput(forms.Widget):
    needs_multipart_form = True
    use_fieldset = True

    def __init__(self, panel: type[Panel]) -> None:
        super().__init__()
        self.panel = panel

    @property
    def media(self) -> forms.Media:
        css: Any = {"all": ["cases/admin/scenes/panels.css", "cases/admin/scenes/plan.css"]}
        js: Any = [forms.Script("cases/admin/scenes/panels.js", type="module")]
        return SoundInput(False, None, False).media + forms.Media(css=css, js=js)

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Posted:
        return Posted(name, data, files)

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return not any(key.startswith(f"{name}-") for key in data)

    def id_for_label(self, id_: str) -> str:
        return ""

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        panel = (
            self.panel(name, None, value.data, value.files) if isinstance(value, Posted) else self.panel(name, value)
        )
        return render_to_string("admin/cases/scenes/panel.html", {"panel": panel}, using="django")


class PanelField(forms.Field):
    def __init__(self, panel: type[Panel], **kwargs: Any) -> None:
        super().__init__(widget=PanelInput(panel), **{"required": False} | kwargs)
        self.panel = panel

    def to_python(self, value: Any) -> Any:
        if not isinstance(value, Posted):
            return value
        try:
            return self.panel(value.name, None, value.data, value.files).value_or_complaints()
        except ValidationError as refusal:
            raise ValidationError(MEND, params={"complaints": refusal.messages}) from None

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return not self.disabled and self.to_python(data) != (
                initial or (None if self.panel.switch else self.panel.blank)
            )
        except ValidationError:
            return True
