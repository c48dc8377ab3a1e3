"""Finds the look of an animal: its species picks the parts, its name the clothes and the shade of fur."""

import colorsys
import random
from collections.abc import Sequence
from dataclasses import replace

from cases.logic.outfits import LOOKS, Piece
from cases.logic.species import BySpecies, folded
from cases.media.art.animal_cast import CAST
from cases.media.art.animal_parts import Eyes, Look
from cases.media.art.animal_species import SPECIES

OUTFITS = ("vest", "jacket", "apron", "dungarees", "jumper", "sailor", "uniform", "tracksuit")
# Cloth and trim, all bright enough to stand out against the navy of the game.
COLOURS = (
    ("#df4040", "#ffd98a"),
    ("#1fa6a0", "#ffc93c"),
    ("#3b78dc", "#ffb347"),
    ("#8a55cf", "#ffd45e"),
    ("#3a9d57", "#ffe1a1"),
    ("#f2b632", "#e0523f"),
    ("#d94f93", "#9fe3dc"),
    ("#f07f35", "#bfe6ff"),
)
STANCES = (("hanging", "hip"), ("hip", "hip"), ("hip", "waving"), ("hanging", "resting"), ("resting", "resting"))
FURS = ("#7cc7e8", "#b79bea", "#f2a65a", "#84cf8c", "#f29bb5", "#e6c85c", "#6fcfc0", "#c99a72")
species_look = BySpecies(SPECIES).find


def _invented(species: str) -> Look:
    dice = random.Random(folded(species))
    fur = dice.choice(FURS)
    return Look(
        fur,
        dark=_shifted(fur, hue=-0.03, light=-0.2),
        iris=dice.choice(("#9a5a2b", "#3f9be0", "#5fb944")),
        head=dice.choice(("round", "cheeky", "tufted", "heart", "shaggy", "egg")),
        eyes=Eyes(dice.randint(18, 23), 33),
        ears=dice.choice(("round", "dish", "cat", "tall", "leaf", "floppy", "banana")),
        snout=dice.choice(("muzzle", "button", "tiny", "feline", "rodent", "plain")),
        marks=dice.choice(("", "cheeks", "heart", "stripes", "spots", "blaze")),
        mane=dice.choice(("", "", "", "horns", "feelers")),
        hair=dice.choice(("", "tuft", "forelock")),
        build=dice.choice(("pear", "round", "slim")),
        tail=dice.choice(("brush", "ringed", "bushy", "curl", "tassel", "puff")),
    )


def _hls(colour: str) -> tuple[float, float, float]:
    red, green, blue = (part / 255 for part in bytes.fromhex(colour[1:]))
    return colorsys.rgb_to_hls(red, green, blue)


def _shifted(colour: str, hue: float, light: float) -> str:
    old_hue, old_light, saturation = _hls(colour)
    parts = colorsys.hls_to_rgb((old_hue + hue) % 1, min(old_light + light, 0.97), saturation)
    return "#" + bytes(round(part * 255) for part in parts).hex()


def _stands_out(cloth: str, fur: str) -> bool:
    apart = abs(_hls(cloth)[0] - _hls(fur)[0])
    return min(apart, 1 - apart) > 0.11


def look_of(species: str, name: str) -> Look:
    look = species_look(species) or _invented(species)
    for word in name.split():
        if word in CAST and CAST[word][0] is look:
            return CAST[word][1]
    dice = random.Random(name)
    fur = dice.choice(look.furs or (look.fur,))
    cloth, trim = dice.choice([pair for pair in COLOURS if _stands_out(pair[0], look.coat or fur)])
    return replace(
        look,
        fur=_shifted(fur, hue=dice.uniform(-0.012, 0.012), light=dice.uniform(-0.035, 0.035)),
        outfit=look.outfit or dice.choice(OUTFITS),
        cloth=cloth,
        trim=trim,
        stance=dice.choice(STANCES),
    )


def look_under(outfit: Sequence[Piece], species: str, name: str) -> Look:
    """An animal that wears clues has a smock with a mere hint of its own colour, which nobody takes for one."""
    look = look_of(species, name)
    if not outfit:
        return look
    hue, _, saturation = _hls(look.cloth)
    is_white_on_it = any(LOOKS[piece.look].colour == "white" for piece in outfit)
    parts = colorsys.hls_to_rgb(hue, 0.56 if is_white_on_it else 0.82, saturation * 0.24)
    cloth = "#" + bytes(round(part * 255) for part in parts).hex()
    # Hands that rest on the belly would hide a belt.
    left, right = (pose.replace("resting", "hanging") for pose in look.stance)
    return replace(look, outfit="smock", cloth=cloth, prop="", stance=(left, right))
