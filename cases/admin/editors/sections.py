"""One collapsible section of an editor, and the fields that sections share."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest

from cases.admin import sealed_file
from cases.admin.rendering import WIDGETS
from cases.sagas import stock
from cases.sagas.logic.stock import Stock

CHANCE = "Zufall"


@dataclass(frozen=True)
class Visit:
    """The request's data and the user's rights, which all sections of one page share."""

    data: Any
    files: Any
    may_open: bool
    stock: Stock
    # An arc's culprit, in a saga that is not the arc's last.
    barred: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> "Visit":
        data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
        return cls(data, files, request.user.has_perm(sealed_file.PERMISSION), stock.current())

    def animals(self, names: Iterable[str]) -> list[tuple[str, str]]:
        return [(name, name) for name in names if name != self.barred]


@dataclass
class Report:
    """What stands in and below a section's header. It may name a culprit only for staff who may open sealed files."""

    summary: str
    remarks: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class When:
    """A field applies if another has one of these values or, with none given, any value."""

    name: str
    values: tuple[str, ...] = ()

    def holds(self, entered: Mapping[str, Any]) -> bool:
        return entered[self.name] in self.values if self.values else bool(entered[self.name])


@dataclass(frozen=True)
class Row:
    field: forms.BoundField
    when: When | None
    controller: str
    mark: str
    is_spoiler: bool


class Name(forms.CharField):
    def __init__(self, help_text: str) -> None:
        missing = {"required": "Hier fehlt noch ein Name."}
        super().__init__(label="Name", max_length=120, help_text=help_text, error_messages=missing)


class Text(forms.CharField):
    def __init__(self, label: str, max_length: int, *, rows: int = 2, help_text: str = "") -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(label=label, max_length=max_length, required=False, widget=widget, help_text=help_text)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class Pick(forms.ChoiceField):
    """A choice field whose choices its section sets with `offer`. `blank` is the label of the empty choice."""

    def __init__(self, label: str, blank: str, help_text: str = "") -> None:
        super().__init__(label=label, required=False, help_text=help_text)
        self.blank = blank


class Section(forms.Form):
    """A form for one section. A field that this user may not see is left out, and keeps its stored value."""

    default_renderer = WIDGETS
    title: ClassVar[str] = ""
    sealed: ClassVar[tuple[str, ...]] = ()
    only_if: ClassVar[Mapping[str, When]] = {}
    # These fields go into a nested fold, so that a curator who wants to play need not see them.
    spoilers: ClassVar[tuple[str, ...]] = ()
    # For the template: `report()` with what the editor has added to it.
    shown_report: Report | None = None

    def __init__(self, visit: Visit, prefix: str, **initial: Any) -> None:
        super().__init__(visit.data, visit.files, prefix=prefix, initial=initial, label_suffix="")
        self.visit, self.key = visit, prefix
        self.marks: dict[str, str] = {}
        if not visit.may_open:
            secret_texts = [name for name, value in initial.items() if getattr(value, "is_secret", False)]
            for name in (*self.sealed, *secret_texts):
                self.fields.pop(name, None)

    def offer(self, name: str, choices: Iterable[tuple[str, Any]], lost: str = "") -> None:
        """A stored choice stays on offer after it has left the catalogue, so that saving changes nothing unasked."""
        if not isinstance(pick := self.fields.get(name), forms.ChoiceField):
            return
        offered = [("", pick.blank), *choices] if isinstance(pick, Pick) else list(choices)
        pick.choices = offered
        stored = self.initial[name]
        gone = [one for one in ([stored] if isinstance(stored, str) else stored) if not pick.valid_value(one)]
        pick.choices = offered + [(one, lost or f"{one} (steht nicht mehr zur Wahl)") for one in gone]

    def clean(self) -> dict[str, Any]:
        """Drops the errors of hidden fields, which the user could not correct."""
        for name, when in self.only_if.items():
            if not when.holds({**self.initial, **self.cleaned_data}):
                self.errors.pop(name, None)
        return self.cleaned_data

    @cached_property
    def values(self) -> dict[str, Any]:
        """What was entered where that is valid, and else what is stored."""
        self.is_valid()
        return {**self.initial, **getattr(self, "cleaned_data", {})}

    def seen(self, name: str) -> Any:
        """The field's value, if this user may see it."""
        when = self.only_if.get(name)
        return self.values[name] if name in self.fields and (when is None or when.holds(self.values)) else None

    def chosen(self, name: str) -> str:
        """The label of the selected choice, or "" for nothing."""
        pick, value = self.fields.get(name), self.seen(name)
        return str(dict(pick.choices).get(value, "")) if isinstance(pick, forms.ChoiceField) and value else ""  # type: ignore[arg-type]

    def rows(self) -> Iterator[Row]:
        for one in self.visible_fields():
            when = self.only_if.get(one.name)
            controller = self.add_prefix(when.name) if when else ""
            yield Row(one, when, controller, self.marks.get(one.name, ""), one.name in self.spoilers)

    def facts(self) -> Iterable[Any]:
        """The parts of the summary in the section's header. Falsy ones are left out."""
        raise NotImplementedError

    def report(self) -> Report:
        return Report(" · ".join(filter(None, self.facts())))
