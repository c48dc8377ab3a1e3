"""The boxes on the hub's shelf. Each game's app adds its own from `ready()`."""

from dataclasses import dataclass

from django.urls import reverse


@dataclass(frozen=True)
class Box:
    title: str
    tagline: str
    players: str
    minutes: str
    url_name: str
    art: str

    @property
    def url(self) -> str:
        return reverse(self.url_name)


BOXES: list[Box] = []
