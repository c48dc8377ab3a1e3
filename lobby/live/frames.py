"""Turns screens into frames, rendering only what changed and each distinct region once."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import jinja2
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from pydantic_core import to_json

from lobby.rules.base import Region
from lobby.rules.regions import Invitation
from lobby.rules.room import Device, Evening
from lobby.rules.screen import Screen, compose, without_the_game

T = TypeVar("T")

logger = logging.getLogger(__name__)


@cache
def _environment() -> jinja2.Environment:
    environment: jinja2.Environment = cast(Jinja2, engines["jinja2"]).env
    return environment


def encode(frame: dict[str, Any]) -> str:
    return to_json(frame).decode()


def render(region: Region) -> str:
    return _environment().get_template(region.template).render(view=region)


def drawn(
    evening: Evening, device: Device | None, invitation: Invitation, shown: Screen | None, draw: Callable[[Screen], T]
) -> tuple[Screen, T]:
    """A device's screen and what `draw` makes of it. If the game's part fails, the room around it still shows."""
    try:
        screen = compose(evening, device, invitation, shown)
        return screen, draw(screen)
    except Exception:
        logger.exception("A screen of %s could not be drawn", evening.game.key)
    screen = without_the_game(evening, device, invitation)
    return screen, draw(screen)


class Renderer:
    """Lives for one push, during which all screens of a room share its work."""

    def __init__(self) -> None:
        self._members: dict[tuple[str, Region], bytes] = {}

    def _member(self, name: str, region: Region) -> bytes:
        """A region as it stands in the frame's JSON."""
        if (member := self._members.get((name, region))) is None:
            member = self._members[name, region] = to_json({name: render(region)})[1:-1]
        return member

    def frame(self, shown: Screen | None, screen: Screen) -> str | None:
        """What brings a browser from `shown` to `screen`. It holds no counter that would betray other moves."""
        before, layout = shown.regions if shown else {}, list(screen.regions)
        changed = [
            self._member(name, part)
            for name, part in screen.regions.items()
            if (old := before.get(name)) is not part and old != part
        ]
        if shown and not changed and (shown.phase, list(before)) == (screen.phase, layout):
            return None
        head = {"type": "view", "game": screen.game, "scene": screen.scene, "phase": screen.phase, "layout": layout}
        return (b'%b,"regions":{%b}}' % (to_json(head)[:-1], b",".join(changed))).decode()
