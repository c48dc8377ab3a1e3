"""The games listed on the home page (the hub), one box each. A game's app adds its own from `ready()`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Box:
    title: str
    tagline: str
    players: str
    minutes: str
    url_name: str
    art: str


BOXES: list[Box] = []


def box_at(url_name: str | None) -> Box | None:
    """A room game's start page has the game's key as its URL name."""
    return next((box for box in BOXES if box.url_name == url_name), None)
