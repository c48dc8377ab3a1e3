"""Parses an admin page's HTML into what its forms would send if nobody touched them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

Values = dict[str, list[str]]

# What these send does not come from stored data.
UNREAD_TYPES = ("file", "password", "submit", "button", "image", "reset")


@dataclass
class Form:
    # An unticked box has an empty list.
    values: Values = field(default_factory=dict)
    # The inputs that send nothing while nothing is chosen.
    boxes: set[str] = field(default_factory=set)
    # From the form's `data-numbered`: inputs whose names begin so belong to rows that are known only by their position.
    numbered: str = ""


def forms_of(html: str) -> dict[str, Form]:
    """By their ids."""
    reader = _Reader()
    reader.feed(html)
    return reader.forms


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.forms: dict[str, Form] = {}
        self._form: Form | None = None
        self._textarea: list[str] | None = None
        self._select: list[str] | None = None
        self._is_multiple = False
        self._templates = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "form":
            self._form = self.forms[given.get("id", "")] = Form(numbered=given.get("data-numbered", ""))
        elif tag == "template":
            self._templates += 1
        elif tag == "option" and self._select is not None:
            if self._is_multiple:
                self._select += [given.get("value", "")] * ("selected" in given)
            elif "selected" in given or not self._select:
                self._select[:] = [given.get("value", "")]
        elif self._form and not self._templates and given.get("name") and "disabled" not in given:
            self._control(self._form, tag, given)

    def _control(self, form: Form, tag: str, given: dict[str, str]) -> None:
        name, kind, values = given["name"], given.get("type"), form.values
        if kind in ("checkbox", "radio") or "multiple" in given:
            form.boxes.add(name)
        if tag == "select":
            self._select, self._is_multiple = values.setdefault(name, []), "multiple" in given
        elif tag == "textarea":
            self._textarea = values[name] = [""]
        elif tag == "input" and kind in ("checkbox", "radio"):
            values.setdefault(name, []).extend([given.get("value", "on")] * ("checked" in given))
        elif tag == "input" and kind not in UNREAD_TYPES:
            values.setdefault(name, []).append(given.get("value", ""))

    def handle_data(self, data: str) -> None:
        if self._textarea is not None:
            self._textarea[0] += data

    def handle_endtag(self, tag: str) -> None:
        if tag == "form":
            self._form = None
        elif tag == "template":
            self._templates -= 1
        elif tag == "select":
            self._select = None
        elif tag == "textarea" and self._textarea is not None:
            self._textarea[0], self._textarea = self._textarea[0].removeprefix("\n"), None
