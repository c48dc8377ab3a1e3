"""The faces that a person can wear. Each is drawn in `static/lobby/faces/KEY.svg`."""

from collections.abc import Collection
from zlib import crc32

FACES = {
    "fox": "Fuchs",
    "cat": "Katze",
    "dog": "Hund",
    "bear": "Bär",
    "panda": "Panda",
    "rabbit": "Hase",
    "lion": "Löwe",
    "tiger": "Tiger",
    "frog": "Frosch",
    "owl": "Eule",
    "penguin": "Pinguin",
    "pig": "Ferkel",
    "monkey": "Affe",
    "koala": "Koala",
    "mouse": "Maus",
    "raccoon": "Waschbär",
    "elephant": "Elefant",
    "pony": "Pony",
    "chick": "Küken",
    "bee": "Biene",
    "shark": "Hai",
    "octopus": "Krake",
    "axolotl": "Axolotl",
    "unicorn": "Einhorn",
    "dragon": "Drache",
    "dino": "Dino",
    "ghost": "Gespenst",
    "alien": "Alien",
    "monster": "Monster",
    "pirate": "Piratenpapagei",
}


def unasked(seed: str, taken: Collection[str] = ()) -> str:
    """A first face, if possible one that nobody nearby has."""
    free = [face for face in FACES if face not in taken] or list(FACES)
    return free[crc32(seed.encode()) % len(free)]
