"""The things that can be searched: their drawings in static/cases/props/, and which stand at which kind of place."""

import tomllib
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.templatetags.static import static

from cases.logic.world import Location
from cases.media.art.scenery_kinds import kind_of


class Drawing(NamedTuple):
    label: str
    # A point on its outline, in percent from the top left. A find that lies behind it there is half hidden.
    edge: tuple[int, int]
    is_big: bool = False


DRAWINGS = {
    "anchor": Drawing("Anker", (38, 18), is_big=True),
    "anvil": Drawing("Amboss", (26, 28)),
    "armchair": Drawing("Sessel", (84, 38), is_big=True),
    "armour": Drawing("Ritterrüstung", (30, 32), is_big=True),
    "backpack": Drawing("Rucksack", (78, 30)),
    "barrel": Drawing("Fass", (72, 22), is_big=True),
    "basket": Drawing("Korb", (14, 40)),
    "beachchair": Drawing("Strandkorb", (82, 34), is_big=True),
    "bell": Drawing("Glocke", (30, 40), is_big=True),
    "bench": Drawing("Bank", (76, 30), is_big=True),
    "bin": Drawing("Mülleimer", (78, 26)),
    "birdbath": Drawing("Vogeltränke", (76, 28)),
    "boat": Drawing("Ruderboot", (26, 44), is_big=True),
    "bollard": Drawing("Poller", (40, 16)),
    "bookcart": Drawing("Bücherwagen", (56, 20), is_big=True),
    "books": Drawing("Bücherstapel", (84, 42)),
    "bowls": Drawing("Schüsselstapel", (24, 40)),
    "buoy": Drawing("Boje", (28, 54), is_big=True),
    "bush": Drawing("Busch", (16, 36), is_big=True),
    "bust": Drawing("Büste", (70, 44), is_big=True),
    "cactus": Drawing("Kaktus", (68, 20), is_big=True),
    "cakes": Drawing("Kuchenvitrine", (86, 34), is_big=True),
    "cannon": Drawing("Kanone", (56, 32), is_big=True),
    "carpet": Drawing("Teppichrolle", (24, 54)),
    "cart": Drawing("Gemüsekarren", (70, 36), is_big=True),
    "chest": Drawing("Truhe", (84, 28)),
    "churn": Drawing("Milchkanne", (70, 24)),
    "coffee": Drawing("Kaffeemaschine", (14, 34)),
    "column": Drawing("Säule", (60, 34), is_big=True),
    "costumes": Drawing("Kleiderständer", (30, 16), is_big=True),
    "crate": Drawing("Kiste", (26, 18)),
    "crystal": Drawing("Kristall", (30, 30)),
    "dough": Drawing("Teigschüssel", (84, 40)),
    "drum": Drawing("Trommel", (86, 48)),
    "easel": Drawing("Staffelei", (84, 40), is_big=True),
    "fishbox": Drawing("Fischkiste", (20, 36)),
    "flour": Drawing("Mehlsack", (80, 44)),
    "gears": Drawing("Räderwerk", (16, 40), is_big=True),
    "globe": Drawing("Globus", (20, 32)),
    "gong": Drawing("Gong", (70, 36), is_big=True),
    "hay": Drawing("Heuballen", (36, 24), is_big=True),
    "hydrant": Drawing("Hydrant", (76, 40)),
    "iceblocks": Drawing("Eisblöcke", (72, 34), is_big=True),
    "jar": Drawing("Tonkrug", (66, 16)),
    "kettle": Drawing("Kakaokessel", (74, 50)),
    "kiln": Drawing("Brennofen", (28, 36), is_big=True),
    "leaves": Drawing("Laubhaufen", (44, 30)),
    "loaves": Drawing("Brotkorb", (72, 32)),
    "log": Drawing("Baumstamm", (42, 38), is_big=True),
    "mailbox": Drawing("Briefkasten", (76, 18), is_big=True),
    "maskstand": Drawing("Maskenständer", (78, 30)),
    "minecart": Drawing("Lore", (16, 34), is_big=True),
    "mirror": Drawing("Spiegel", (80, 38), is_big=True),
    "mushroom": Drawing("Fliegenpilz", (86, 30)),
    "net": Drawing("Fischernetz", (40, 26), is_big=True),
    "oven": Drawing("Backofen", (84, 34), is_big=True),
    "paint": Drawing("Farbeimer", (70, 34)),
    "piano": Drawing("Klavier", (80, 16), is_big=True),
    "pillar": Drawing("Litfaßsäule", (66, 16), is_big=True),
    "pot": Drawing("Blumentopf", (82, 30)),
    "pump": Drawing("Wasserpumpe", (20, 20), is_big=True),
    "ring": Drawing("Schwimmring", (24, 50)),
    "rocks": Drawing("Steinhaufen", (68, 32), is_big=True),
    "rope": Drawing("Taurolle", (76, 36)),
    "sandcastle": Drawing("Sandburg", (80, 50)),
    "sarcophagus": Drawing("Mumiensarg", (74, 26), is_big=True),
    "scales": Drawing("Waage", (78, 68)),
    "shell": Drawing("Riesenmuschel", (16, 30)),
    "skis": Drawing("Skier", (24, 62), is_big=True),
    "sledge": Drawing("Schlitten", (66, 36)),
    "snow": Drawing("Schneehaufen", (32, 42), is_big=True),
    "snowcannon": Drawing("Schneekanone", (32, 24), is_big=True),
    "spices": Drawing("Gewürzsäcke", (30, 32)),
    "spotlight": Drawing("Scheinwerfer", (82, 32), is_big=True),
    "stalagmite": Drawing("Tropfstein", (34, 44), is_big=True),
    "stump": Drawing("Baumstumpf", (78, 42)),
    "suitcase": Drawing("Koffer", (18, 32)),
    "table": Drawing("Tischchen", (16, 42), is_big=True),
    "teapot": Drawing("Teekanne", (70, 34)),
    "telescope": Drawing("Fernrohr", (30, 34), is_big=True),
    "ticketmachine": Drawing("Fahrkartenautomat", (78, 24), is_big=True),
    "toolbox": Drawing("Werkzeugkasten", (86, 38)),
    "tractor": Drawing("Traktor", (62, 38), is_big=True),
    "trolley": Drawing("Gepäckwagen", (70, 34), is_big=True),
    "well": Drawing("Brunnen", (84, 20), is_big=True),
    "wheel": Drawing("Töpferscheibe", (30, 36)),
    "wheelbarrow": Drawing("Schubkarre", (20, 34), is_big=True),
    "woodpile": Drawing("Holzstapel", (30, 36), is_big=True),
    "workbench": Drawing("Werkbank", (44, 26), is_big=True),
}


@dataclass(frozen=True)
class Prop:
    label: str
    url: str
    edge: tuple[int, int]
    is_big: bool
    # For a search in vain: an animation of stage.css, the picture of what pops out, and the words.
    move: str
    surprise: str
    joke: str


@cache
def jokes() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_name("scenery_jokes.toml").read_text(encoding="utf-8"))


def props(place: Location) -> tuple[Prop, ...]:
    """One for each spot, whether or not a case has it stand there."""
    found = [
        Prop(
            **DRAWINGS[key]._asdict(),
            url=static(f"cases/props/{key}.svg"),
            move=move,
            surprise=static(f"cases/surprises/{surprise}.svg"),
            joke=joke,
        )
        for key, (move, surprise, joke) in jokes()[kind_of(place)].items()
    ]
    start = zlib.crc32(place.name.encode(errors="replace")) % len(found)
    return (*found[start:], *found[:start])
