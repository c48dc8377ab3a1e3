"""What can be tapped on a page of the detective's, and what a browser would send for it."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    # The action of a form that the page's script sends, or None for a plain one.
    action: dict | None
    inputs: list = field(default_factory=list)
    buttons: list = field(default_factory=list)

    def filled(self, random, texts):
        """The names and values that a person might send: one of each radio group, some ticks, and typed words."""
        pairs, radios = [], defaultdict(list)
        for one in (one for one in self.inputs if "name" in one and "disabled" not in one):
            if one.get("type") == "radio":
                radios[one["name"]].append(one["value"])
            elif one.get("type") == "hidden" or (one.get("type") == "checkbox" and random.random() < 0.5):
                pairs.append((one["name"], one["value"]))
            elif "type" not in one:
                pairs.append((one["name"], random.choice(texts)))
        pairs += [(name, random.choice(values)) for name, values in radios.items()]
        named = [button for button in self.buttons if "name" in button]
        return pairs + [(button["name"], button.get("value", "")) for button in random.sample(named, len(named))[:1]]

    def hidden(self, name):
        return next((one["value"] for one in self.inputs if one.get("name") == name), None)


class Controls(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.buttons, self.forms, self._form = [], [], None
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        action = json.loads(attrs["data-act"]) if "data-act" in attrs else None
        if tag == "form" and attrs.get("method") != "dialog":
            self.forms.append(form := Form(action))
            self._form = form
        elif action and "disabled" not in attrs:
            self.buttons.append(action)
        elif self._form and tag in ("input", "button"):
            (self._form.inputs if tag == "input" else self._form.buttons).append(attrs)

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None

    def actions(self, random, texts):
        """By type."""
        found = defaultdict(list)
        for action in self.buttons:
            found[action["type"]].append(action)
        for form in (form for form in self.forms if form.action):
            action = dict(form.action)
            for name, value in form.filled(random, texts):
                action[name] = [*action[name], value] if isinstance(action.get(name), list) else value
            found[action["type"]].append(action)
        return found
