"""The starter animals, dressed to suit their characters and so that no two look alike from afar."""

from dataclasses import replace

from cases.media.art import animal_species as species
from cases.media.art.animal_parts import Eyes, Look

CREAM, GOLD = "#ffe1a1", "#ffc93c"


def _dressed(look: Look, outfit: str, cloth: str, trim: str, left: str, right: str) -> tuple[Look, Look]:
    return look, replace(look, outfit=outfit, cloth=cloth, trim=trim, stance=(left, right))


def _lashed(looks: tuple[Look, Look]) -> tuple[Look, Look]:
    plain, own = looks
    return plain, replace(own, eyes=replace(own.eyes, lashes=True))


# All teeth and antlers, in a nightgown.
_NIGHT_DRAGON = replace(
    species.DRAGON,
    fur="#5d4bb0",
    pale="#b3a2f2",
    dark="#f0488f",
    accent="#f0488f",
    iris="#5ff5e0",
    lids="#33296e",
    brows="#c9fff6",
    head="tufted",
    eyes=Eyes(22, 34, -24, -0.55),
    ears="bat",
    snout="jaws",
    mane="antlers",
    outfit="gown",
    cloth="#17707f",
    trim="#9ffbec",
    stance=("hip", "waving"),
)

# By name: the species it must be, and its own look.
CAST: dict[str, tuple[Look, Look]] = {
    # Hats are clues, so only the detective wears one.
    "Wimpy": (species.BUSHBABY, replace(species.BUSHBABY, hair="deerstalker", cloth="#e3ac5b", trim="#e8452c")),
    "Öhö": (species.OWL, replace(species.OWL, outfit="robe", cloth="#54477f", trim="#cf2f45", prop="gavel")),
    "Quirin": _dressed(species.QUOKKA, "dungarees", "#3b78dc", GOLD, "hanging", "waving"),
    "Fenja": _lashed(_dressed(species.FOX, "vest", "#1fa6a0", CREAM, "hip", "hip")),
    "Dietmar": _dressed(species.BADGER, "jacket", "#3f8a4f", "#d9b36c", "hip", "hip"),
    "Rocco": _dressed(species.RACCOON, "sailor", "#df4040", CREAM, "hanging", "hip"),
    "Pius": _dressed(species.PENGUIN, "bowtie", CREAM, "#ee5340", "hanging", "resting"),
    "Momo": _dressed(species.SLOTH, "jumper", "#6fb9e8", CREAM, "hanging", "hanging"),
    "Gloria": _dressed(species.FLAMINGO, "vest", "#8a55cf", GOLD, "hip", "waving"),
    "Ida": _lashed(_dressed(species.HEDGEHOG, "apron", "#e2566b", CREAM, "resting", "resting")),
    "Kuno": _dressed(species.CROCODILE, "jacket", "#f07f35", CREAM, "hanging", "resting"),
    "Lola": _dressed(species.LLAMA, "jumper", "#d94f93", "#9fe3dc", "hip", "waving"),
    "Jojo": _dressed(species.FROG, "dungarees", "#df4040", "#fff6e6", "waving", "waving"),
    "Selma": _dressed(species.CAT, "gown", "#6440b5", GOLD, "hanging", "resting"),
    "Emil": _dressed(species.ELEPHANT, "vest", "#f2b632", "#e0523f", "hanging", "hanging"),
    "Hedi": _lashed(_dressed(species.HARE, "tracksuit", "#22b58a", "#fff6e6", "hip", "hip")),
    "Ansgar": _dressed(species.WALRUS, "uniform", "#2f5cb8", GOLD, "hip", "hip"),
    "Zappenduster": (species.DRAGON, _NIGHT_DRAGON),
}
