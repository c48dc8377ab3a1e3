"""Finds the entry that a picture's file name means."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath

from cases.media.pictures.reading import ANIMAL_SIZE, ITEM_SIZE, PLACE_SIZE, TITLE_SIZE, BadPicture, Size
from cases.models import Animal, GameSettings, Item, Place
from cases.names import name_key, slug
from common.german import listed

Owner = Animal | Place | Item | GameSettings
SIZES: dict[type[Owner], Size] = {Animal: ANIMAL_SIZE, Place: PLACE_SIZE, Item: ITEM_SIZE, GameSettings: TITLE_SIZE}


@dataclass(frozen=True)
class Target:
    owner: Owner
    label: str
    # The first is the one to recommend.
    names: tuple[str, ...]
    field: str = "picture"

    @classmethod
    def of(cls, owner: Owner) -> "Target":
        if isinstance(owner, GameSettings):
            return cls(owner, "Titelbild", ("start", "titelbild", "titel"), "title_picture")
        if isinstance(owner, Place):
            return cls(owner, f"{owner.name} ({owner.city})", (f"{owner.city}-{owner.name}", owner.name))
        return cls(owner, f"{owner.name} ({owner._meta.verbose_name})", (owner.name,))

    @property
    def file_name(self) -> str:
        return f"{slug(self.names[0])}.png"

    @property
    def picture_url(self) -> str:
        picture = getattr(self.owner, self.field)
        return str(picture.url) if picture else ""


class Matcher:
    def __init__(self, *groups: Iterable[Target]) -> None:
        """Among equally exact matches, an earlier group wins."""
        self._groups = [_by_spelling(group) for group in groups]

    def find(self, file_name: str) -> Target:
        for spelling in _spellings(PurePath(file_name).stem):
            for group in self._groups:
                found = group.get(spelling, [])
                if len(found) > 1:
                    raise BadPicture(f"Der Name passt zu mehreren: {listed(target.label for target in found)}.")
                if found:
                    return found[0]
        raise BadPicture("Kein Eintrag heißt so.")


def _by_spelling(targets: Iterable[Target]) -> dict[tuple[int, str], list[Target]]:
    index = defaultdict(list)
    for target in targets:
        for spelling in {spelling for name in target.names for spelling in _spellings(name)}:
            index[spelling].append(target)
    return index


def _spellings(name: str) -> list[tuple[int, str]]:
    """From the most exact to the loosest, so that "bar.png" is the Bar's even if there is a Bär."""
    spellings = [name_key(name), slug(name).replace("-", ""), slug(name, spell_umlauts=False).replace("-", "")]
    return [(rank, spelling) for rank, spelling in enumerate(spellings) if spelling]
