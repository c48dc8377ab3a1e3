"""The choices that make one animal. Part names are those of the macros in templates/cases/animals/; "" is none."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Eyes:
    size: int = 19
    x: int = 31
    y: int = -8
    # Where the upper lid rests, in radii from the centre: -1 and less is wide awake.
    droop: float = -2
    lashes: bool = False


@dataclass(frozen=True)
class Look:
    fur: str
    pale: str = "#fff0d9"
    # Markings and manes.
    dark: str = "#5b3d33"
    # Beaks, webbed feet and the inside of large ears.
    accent: str = "#f5a3a8"
    iris: str = "#9a5a2b"
    # Colours of the body, hands, lids and brows, where they differ from the rest.
    coat: str = ""
    paws: str = ""
    lids: str = ""
    brows: str = ""
    # Other furs, among which the name picks.
    furs: tuple[str, ...] = ()

    head: str = "round"
    eyes: Eyes = Eyes()
    ears: str = ""
    snout: str = "muzzle"
    marks: str = ""
    mane: str = ""
    hair: str = ""
    # The thickness of a long neck, or 0.
    neck: int = 0
    build: str = "pear"
    hands: str = "paw"
    feet: str = "paw"
    tail: str = ""

    # The name picks the outfit, unless the species has one, and its two colours.
    outfit: str = ""
    cloth: str = ""
    trim: str = ""
    prop: str = ""
    # The left and right arm when at ease.
    stance: tuple[str, str] = ("hanging", "hanging")
