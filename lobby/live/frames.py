"""Turns screens into frames, rendering only what changed and each distinct region once."""

from functools import cache
from typing import Any, cast

import jinja2
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from pydantic_core import to_json

from lobby.rules.base import Region
from lobby.rules.screen import Screen


@cache
def _environment() -> jinja2.Environment:
    environment: jinja2.Environment = cast(Jinja2, engines["jinja2"]).env
    return environment


def encode(frame: dict[str, Any]) -> str:
    return to_json(frame).decode()


class Renderer:
    """Lives for one push, during which all screens of a room share its work."""

    def __init__(self) -> None:
        self._html: dict[Region, str] = {}

    def html(self, region: Region) -> str:
        if (html := self._html.get(region)) is None:
            html = self._html[region] = _environment().get_template(region.template).render(view=region)
        return html

    def frame(self, shown: Screen | None, screen: Screen) -> str | None:
        """What brings a browser from `shown` to `screen`. It holds no counter that would betray other moves."""
        before = shown.regions if shown else {}
        changed = {
            name: self.html(part)
            for name, part in screen.regions.items()
            if (old := before.get(name)) is not part and old != part
        }
        if shown and not changed and (shown.phase, list(before)) == (screen.phase, list(screen.regions)):
            return None
        return encode(
            {
                "type": "view",
                "game": screen.game,
                "scene": screen.scene,
                "phase": screen.phase,
                "layout": list(screen.regions),
                "regions": changed,
            }
        )
