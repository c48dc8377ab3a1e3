"""Recognises a garment and its look in a story's words. One word that it does not know, and it recognises nothing."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cases.logic.outfits import LOOKS, Piece

KEPT_PHRASES = 512

# Regular expressions for whole words, in lower case.
GARMENT_WORDS = {
    "cap": "(woll|strick|pudel|bommel|winter)?mütze",
    "nightcap": "(nacht|schlaf|zipfel)mütze",
    "hat": "(sonnen)?hut",
    "headband": "(stirn|haar)band",
    "earmuffs": "ohren(wärmer|schützer)",
    "sleep_mask": "schlaf(brille|maske)",
    "bow": "(haar)?schleifen?",
    "glasses": "(lese)?brille",
    "sunglasses": "sonnenbrille",
    "scarf": "(woll|strick|seiden|winter)?schal",
    "neckerchief": "halstuch",
    "tie": "krawatte|schlips",
    "bow_tie": "fliege",
    "collar": "kragen",
    "bib": "lätzchen",
    "pin": "anstecker|brosche",
    "jumper": "(woll|strick)?(pullover|pulli)",
    "shirt": "hemd|t-shirt|trikot",
    "vest": "weste",
    "ski_suit": "(ski|schnee)anzug",
    "apron": "(küchen|koch|garten)?schürze",
    "braces": "hosenträger",
    "buttons": "knöpfe",
    "belt": "gürtel",
    "cape": "umhang|cape",
    "rucksack": "rucksack",
    "bracelet": "armband",
    "mittens": "fäustlinge|(woll)?handschuhe",
    "boots": "(gummi|regen|winter)?stiefel",
    "slippers": "pantoffeln|hausschuhe",
    "socks": "(woll)?socken|strümpfe",
    "laces": "schnürsenkel",
    "balloon": "(luft)?ballon",
    "bag": "(turn|stoff|sport)?beutel",
    "umbrella": "(regen|sonnen)?schirm",
}
# Adjectives, without their endings.
COLOUR_WORDS = {
    "red": "(knall)?rot",
    "blue": "(dunkel)?blau",
    "sky_blue": "(himmel|hell)blau",
    "yellow": "(neon|knall)?gelb",
    "green": "(gras)?grün",
    "pink": "rosa(farben)?|pink",
    "purple": "lila(farben)?|violett",
    "orange": "orang|orangefarben",
    "turquoise": "türkis(farben)?",
    "golden": "golden",
    "brown": "braun",
    "grey": "grau",
    "black": "schwarz",
    "white": "weiß",
}
PATTERN_WORDS = {
    "dotted": "gepunktet|getupft|punkt|tupfen",
    "striped": "gestreift|geringelt|streifen|ringeln",
    "zigzag": "zickzack(muster)?|zacken",
    "checked": "kariert|karos",
    "flowered": "geblümt|blumen|blümchen",
    "glittering": "glitzernd|glitzer",
    "stars": "stern|sternchen",
    "moons": "mond",
    "hearts": "herz|herzchen",
    "flashes": "blitz",
    "cord": "cord",
    "velvet": "samt",
    "plush": "plüsch",
    "felt": "filz",
    "wool": "wolle",
    "lace": "spitze",
    "terry": "frottee",
    "canvas": "segeltuch",
    "straw": "stroh",
    "paper": "papier",
    "round": "rund",
    "square": "(vier)?eckig",
    "blue_hoops": "blauringel",
    "red_hoops": "rotringel",
    "studs": "nieten",
    "fringes": "fransen",
    "pearls": "perlen",
    "shells": "muscheln",
    "bobble": "bommel",
    "bell": "glöckchen",
}
# The looks that are shapes, and the garments that are drawn in them.
ONLY_FOR = {
    **dict.fromkeys(("round", "square"), ("glasses", "buttons")),
    **dict.fromkeys(("studs", "fringes"), ("belt",)),
    **dict.fromkeys(("pearls", "shells"), ("bracelet",)),
    **dict.fromkeys(("bobble", "bell"), ("nightcap", "cap")),
}
VERBS = ("trägt", "hat", "bindet")
FILLERS = {"immer", "nur", "stets", "ein", "eine", "einen", "mit", "aus", "dabei", "an", "auf", "um", "gläsern"}
ENDING = "(e[mnrs]?)?"


def _named(word: str, table: dict[str, str], ending: str = "") -> str | None:
    return next((key for key, pattern in table.items() if re.fullmatch(f"({pattern}){ending}", word)), None)


@lru_cache(maxsize=KEPT_PHRASES)
def piece_in(phrase: str) -> Piece | None:
    """For what is said of an animal: "trägt einen gepunkteten Schal"."""
    verb, *words = re.sub(r"\b(blau|rot)en ringeln", r"\1ringel", phrase.lower()).split() or [""]
    words = [word for word in words if word not in FILLERS]
    garments = [key for word in words if (key := _named(word, GARMENT_WORDS))]
    looks = [key for word in words if (key := _named(word, COLOUR_WORDS | PATTERN_WORDS, ENDING))]
    if verb not in VERBS or (len(words), len(garments), len(looks)) != (2, 1, 1):
        return None
    [garment], [look] = garments, looks
    return Piece(garment=garment, look=look) if garment in ONLY_FOR.get(look, [garment]) else None


def told_apart(phrases: Sequence[str]) -> tuple[Piece, ...]:
    """A piece for each phrase, if they are one garment in looks that share neither colour nor motif. Else none."""
    pieces = tuple(filter(None, map(piece_in, phrases)))
    looks = [LOOKS[piece.look] for piece in pieces]

    def differ(values: Iterable[str]) -> bool:
        return len(set(values)) == len(phrases)

    is_one_garment = len({piece.garment for piece in pieces}) == 1
    is_clear = differ(look.colour for look in looks) and differ(look.motif for look in looks)
    return pieces if is_one_garment and is_clear else ()


def contradicts(text: str, piece: Piece) -> bool:
    """Whether it has an adjective for another colour than the one that the piece is drawn in."""
    named = (_named(word, COLOUR_WORDS, ENDING) for word in re.findall(r"\w+", text))
    return any(LOOKS[look].colour != LOOKS[piece.look].colour for look in named if look)
