"""What a curator can choose for the 3D scenes. Animals are given by name, uploads and cars by id."""

from typing import Annotated, Literal

from pydantic import Field

from cases.staging.sound import Sound
from common.frozen import Frozen

Surface = Literal["asphalt", "sand", "schnee", "gras"]
Daytime = Literal["morgen", "tag", "abend", "nacht"]
Sky = Literal["klar", "sonne", "regen", "schneefall", "schneesturm", "blizzard", "sandsturm", "nebel", "feuerwerk"]
Level = Literal["sanft", "mittel", "hart"]

STREET, HOUSE, GARAGE, PARK = ".", "H", "T", "P"
# A cell "1", "2" or "3" holds that one of the world's uploaded buildings.
CELLS = ".HTP123"
SHORTEST_SIDE, LONGEST_SIDE = 3, 14
FEWEST_ARENA_STREETS = 9
STANDARD_ARENA = ("HHHHHH", "H....H", "H....H", "H....H", "H....H", "HHHHHH")


class World(Frozen):
    surface: Surface = "schnee"
    daytime: Daytime = "nacht"
    sky: Sky = "klar"
    buildings: Annotated[tuple[int, ...], Field(max_length=3)] = ()


class Town(Frozen):
    """A city or an arena. Each row is a string of cells, from north to south."""

    rows: tuple[str, ...] = ()
    world: World = World(surface="asphalt", daytime="abend")


class Chase(Frozen):
    world: World = World()
    # "" is the detective.
    driver: str = ""
    passenger: str = ""
    # Before a showdown the opponent flees, and this is ignored.
    fugitive: str = ""
    statement: Annotated[str, Field(max_length=600)] = ""
    song: Sound = ""
    dare: bool = False


class Fight(Frozen):
    arena: Town = Town()
    level: Level = "mittel"
    # An uploaded model in place of the opponent's own.
    model: int | None = None
    size: Annotated[float, Field(ge=0.6, le=2.5)] = 1.3
    song: Sound = ""
    last_words: Annotated[str, Field(max_length=600)] = ""
    chase: Chase | None = None


class Drive(Frozen):
    world: World = World(surface="gras", daytime="abend")
    driver: str = ""
    passenger: str = ""
    # None is the car in the player's garage.
    car: int | None = None


class Credits(Frozen):
    """Without a song none run: the song is their clock."""

    kind: Literal["none", "roll", "drive"] = "none"
    song: Sound = ""
    text: Annotated[str, Field(max_length=4000)] = ""
    drive: Drive = Drive()
