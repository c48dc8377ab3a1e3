"""What a person can press on a room's screen, read from its HTML."""

import json
from html.parser import HTMLParser


class _Controls(HTMLParser):
    def __init__(self, typed):
        super().__init__()
        self.typed, self.requests, self.form, self.select = typed, [], None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if "disabled" in given:
            if tag == "select" and self.form is not None:
                self.requests.pop()
                self.form = None
            return
        if "data-send" in given:
            self.requests.append(json.loads(given["data-send"]))
            self.form = self.requests[-1]["action"] if tag == "form" else self.form
        elif self.form is not None:
            self.fill(tag, given)

    def fill(self, tag, given):
        name, kind = given.get("name"), given.get("type", "text")
        if tag == "select":
            self.select = name
        elif tag == "option":
            self.form[self.select] = given["value"]
        elif tag in ("input", "textarea") and name:
            if isinstance(self.form.get(name), list):
                self.form[name] += [given["value"]] if kind != "checkbox" or "checked" in given else []
            elif kind != "checkbox" or "checked" in given:
                self.form[name] = self.typed if kind == "text" else given.get("value", "on")

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None


def requests_in(html, typed):
    """One for each button and form. A form's text fields hold `typed`, and a choice its last option."""
    controls = _Controls(typed)
    controls.feed(html)
    return controls.requests
