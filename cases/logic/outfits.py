"""What an animal can be seen to wear or hold: a garment in a look. `cases.media.art.outfits` draws it."""

from typing import Literal, NamedTuple, Self

from pydantic import model_validator

from common.frozen import Frozen

Gender = Literal["m", "f", "n", "plural"]
# Two garments of one spot would hide each other.
Spot = Literal["head", "eyes", "neck", "chest", "body", "waist", "back", "wrist", "hands", "feet", "left", "right"]


class Garment(NamedTuple):
    noun: str
    gender: Gender
    spot: Spot
    # What its trace shows, as a label.
    trace: str


class Look(NamedTuple):
    """Always a colour and a motif, so that it can be told without seeing colours. Words may name only one of them."""

    colour: str
    motif: str
    adjective: str = ""
    # Follows the noun.
    detail: str = ""


GARMENTS = {
    "cap": Garment("Mütze", "f", "head", "Zipfel einer Mütze"),
    "nightcap": Garment("Nachtmütze", "f", "head", "Zipfel einer Nachtmütze"),
    "hat": Garment("Hut", "m", "head", "Stück von einem Hut"),
    "headband": Garment("Stirnband", "n", "head", "Streifen von einem Stirnband"),
    "earmuffs": Garment("Ohrenwärmer", "plural", "head", "Büschel von Ohrenwärmern"),
    "sleep_mask": Garment("Schlafbrille", "f", "head", "Fetzen einer Schlafbrille"),
    "bow": Garment("Schleife", "f", "head", "Verlorene Schleife"),
    "glasses": Garment("Brille", "f", "eyes", "Abdruck einer Brille"),
    "sunglasses": Garment("Sonnenbrille", "f", "eyes", "Stück einer Sonnenbrille"),
    "scarf": Garment("Schal", "m", "neck", "Fetzen von einem Schal"),
    "neckerchief": Garment("Halstuch", "n", "neck", "Zipfel von einem Halstuch"),
    "tie": Garment("Krawatte", "f", "neck", "Zipfel einer Krawatte"),
    "bow_tie": Garment("Fliege", "f", "neck", "Verlorene Fliege"),
    "collar": Garment("Kragen", "m", "neck", "Fetzen von einem Kragen"),
    "bib": Garment("Lätzchen", "n", "neck", "Zipfel von einem Lätzchen"),
    "pin": Garment("Anstecker", "m", "chest", "Verlorener Anstecker"),
    "jumper": Garment("Pullover", "m", "body", "Fetzen von einem Pullover"),
    "shirt": Garment("Hemd", "n", "body", "Fetzen von einem Hemd"),
    "vest": Garment("Weste", "f", "body", "Fetzen einer Weste"),
    "ski_suit": Garment("Skianzug", "m", "body", "Fetzen von einem Skianzug"),
    "apron": Garment("Schürze", "f", "body", "Band einer Schürze"),
    "braces": Garment("Hosenträger", "plural", "body", "Stück von Hosenträgern"),
    "buttons": Garment("Knöpfe", "plural", "body", "Abgesprungener Knopf"),
    "belt": Garment("Gürtel", "m", "waist", "Ende von einem Gürtel"),
    "cape": Garment("Umhang", "m", "back", "Fetzen von einem Umhang"),
    "rucksack": Garment("Rucksack", "m", "back", "Träger von einem Rucksack"),
    "bracelet": Garment("Armband", "n", "wrist", "Stück von einem Armband"),
    "mittens": Garment("Fäustlinge", "plural", "hands", "Fetzen von einem Fäustling"),
    "boots": Garment("Stiefel", "plural", "feet", "Abdruck von einem Stiefel"),
    "slippers": Garment("Pantoffeln", "plural", "feet", "Fetzen von einem Pantoffel"),
    "socks": Garment("Socken", "plural", "feet", "Verlorene Socke"),
    "laces": Garment("Schnürsenkel", "plural", "feet", "Stück von einem Schnürsenkel"),
    "balloon": Garment("Luftballon", "m", "left", "Geplatzter Luftballon"),
    "bag": Garment("Beutel", "m", "left", "Fetzen von einem Beutel"),
    "umbrella": Garment("Schirm", "m", "right", "Stück von einem Schirm"),
}

LOOKS = {
    "red": Look("red", "dots", "rot", "mit Punkten"),
    "blue": Look("blue", "stripes", "blau", "mit Streifen"),
    "yellow": Look("yellow", "zigzag", "gelb", "mit Zacken"),
    "green": Look("green", "checks", "grün", "mit Karos"),
    "pink": Look("pink", "hearts", "rosa", "mit Herzen"),
    "purple": Look("purple", "moons", "lila", "mit Monden"),
    "orange": Look("orange", "triangles", "orangefarben", "mit Dreiecken"),
    "turquoise": Look("turquoise", "waves", "türkis", "mit Wellen"),
    "golden": Look("golden", "sparkles", "golden"),
    "brown": Look("brown", "crosses", "braun", "mit Kreuzchen"),
    "grey": Look("grey", "waves", "grau", "mit Wellen"),
    "black": Look("black", "diamonds", "schwarz", "mit Rauten"),
    "white": Look("white", "rings", "weiß", "mit Kringeln"),
    "sky_blue": Look("sky", "stripes", "himmelblau", "mit Streifen"),
    "dotted": Look("red", "dots", "gepunktet"),
    "striped": Look("blue", "stripes", "gestreift"),
    "zigzag": Look("yellow", "zigzag", detail="mit Zickzack"),
    "checked": Look("green", "checks", "kariert"),
    "flowered": Look("pink", "flowers", "geblümt"),
    "glittering": Look("pink", "sparkles", "glitzernd"),
    "stars": Look("yellow", "stars", detail="mit Sternen"),
    "moons": Look("purple", "moons", detail="mit Monden"),
    "hearts": Look("pink", "hearts", detail="mit Herzen"),
    "flashes": Look("yellow", "flashes", detail="mit Blitzen"),
    "cord": Look("brown", "ribs", detail="aus Cord"),
    "velvet": Look("purple", "sheen", detail="aus Samt"),
    "plush": Look("pink", "tufts", detail="aus Plüsch"),
    "felt": Look("green", "stitches", detail="aus Filz"),
    "wool": Look("blue", "knit", detail="aus Wolle"),
    "lace": Look("white", "lace", detail="aus Spitze"),
    "terry": Look("turquoise", "loops", detail="aus Frottee"),
    "canvas": Look("white", "weave", detail="aus Segeltuch"),
    "straw": Look("golden", "weave", detail="aus Stroh"),
    "paper": Look("white", "print", detail="aus Papier"),
    # These are shapes of a garment rather than cloths.
    "round": Look("red", "round", "rund"),
    "square": Look("blue", "square", "eckig"),
    "blue_hoops": Look("blue", "thin_hoops", detail="mit blauen Ringeln"),
    "red_hoops": Look("red", "wide_hoops", detail="mit roten Ringeln"),
    "studs": Look("black", "studs", detail="mit Nieten"),
    "fringes": Look("orange", "fringes", detail="mit Fransen"),
    "pearls": Look("white", "pearls", detail="aus Perlen"),
    "shells": Look("orange", "shells", detail="aus Muscheln"),
    "bobble": Look("orange", "bobble", detail="mit Bommel"),
    "bell": Look("blue", "bell", detail="mit Glöckchen"),
}

BOLD_LOOKS = ("red", "blue", "yellow", "green")
# What a small child tells apart at a glance. One figure can wear all of these garments at once.
EASY_TO_TELL = {
    "cap": BOLD_LOOKS,
    "scarf": BOLD_LOOKS,
    "boots": BOLD_LOOKS,
    "glasses": ("round", "square", "stars", "hearts"),
    "balloon": BOLD_LOOKS,
    "umbrella": BOLD_LOOKS,
}

# For each gender: the article and the adjective's ending in the accusative, and the ending with no article.
_GRAMMAR: dict[Gender, tuple[str, str, str]] = {
    "m": ("einen", "en", "er"),
    "f": ("eine", "e", "e"),
    "n": ("ein", "es", "es"),
    "plural": ("", "e", "e"),
}
_UNINFLECTED = ("rosa", "lila")


class Piece(Frozen):
    garment: str
    look: str

    @model_validator(mode="after")
    def _is_known(self) -> Self:
        if self.garment not in GARMENTS or self.look not in LOOKS:
            raise ValueError(f"no garment {self.garment!r} in the look {self.look!r}")
        return self

    @property
    def key(self) -> str:
        return f"{self.garment}-{self.look}"

    @classmethod
    def from_key(cls, key: str) -> Self:
        garment, _, look = key.partition("-")
        return cls(garment=garment, look=look)

    @property
    def spot(self) -> Spot:
        return GARMENTS[self.garment].spot

    @property
    def words(self) -> str:
        """In the accusative: "einen roten Schal mit Punkten"."""
        article, ending, _ = _GRAMMAR[GARMENTS[self.garment].gender]
        return self._phrase(article, ending, LOOKS[self.look].detail)

    @property
    def few_words(self) -> str:
        """The same with one attribute: "einen roten Schal"."""
        article, ending, _ = _GRAMMAR[GARMENTS[self.garment].gender]
        look = LOOKS[self.look]
        return self._phrase(article, ending, "" if look.adjective else look.detail)

    @property
    def label(self) -> str:
        """For alt texts: "Roter Schal mit Punkten"."""
        phrase = self._phrase("", _GRAMMAR[GARMENTS[self.garment].gender][2], LOOKS[self.look].detail)
        return phrase[0].upper() + phrase[1:]

    @property
    def verb(self) -> str:
        return "hat" if self.spot in ("left", "right") else "trägt"

    def _phrase(self, article: str, ending: str, detail: str) -> str:
        adjective = LOOKS[self.look].adjective
        if adjective and adjective not in _UNINFLECTED:
            adjective += ending
        return " ".join(filter(None, (article, adjective, GARMENTS[self.garment].noun, detail)))
