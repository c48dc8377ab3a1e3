"""What a city looks like: its climate, its colours and the light that falls on it."""

from typing import NamedTuple

from cases.media.art.scenery_words import Keywords


class Region(NamedTuple):
    walls: tuple[str, ...]
    roofs: tuple[str, ...]
    paving: str
    land: str
    leaf: str
    water: str


class Light(NamedTuple):
    zenith: str
    sky: str
    horizon: str
    haze: str
    cloud: str
    is_night: bool = False


REGIONS = {
    "oldtown": Region(
        ("#f6e3b8", "#f0b98a", "#cfe0b0", "#f3cd6e", "#eeb0a4"),
        ("#c0492f", "#8f3b3b", "#4c5f8f"),
        "#c9a184",
        "#6fae4e",
        "#3f9150",
        "#3a9cc4",
    ),
    "south": Region(
        ("#ee9468", "#f6c66a", "#e98a8a", "#f8e2bc", "#d9705a"),
        ("#b9482e", "#cf6236", "#9c3d2e"),
        "#deb088",
        "#8bb052",
        "#39845a",
        "#25a8ae",
    ),
    "coast": Region(
        ("#c9573f", "#f1e6d0", "#5d93bd", "#e9b552", "#6fae9c"),
        ("#34466e", "#a13d32", "#3d6470"),
        "#939bb0",
        "#7cb562",
        "#3b8c62",
        "#2c84bd",
    ),
    "metropolis": Region(
        ("#b96a58", "#8496c4", "#e2c298", "#68a2ad", "#a37fb4"),
        ("#39426b", "#55406b", "#2f5a68"),
        "#8b8aa6",
        "#66a85a",
        "#37895c",
        "#3579b8",
    ),
    "east": Region(
        ("#f7ead2", "#e9c9a0", "#d9614c", "#f3dcc0", "#c79a6e"),
        ("#35506b", "#2f6b68", "#4b4468"),
        "#aa9fa6",
        "#7ab566",
        "#f29bb8",
        "#3aa3b8",
    ),
    "alpine": Region(
        ("#c58a52", "#f5e8cc", "#a86b42", "#eed9a8", "#d9a066"),
        ("#6e4034", "#8f3b32", "#4d5068"),
        "#a59c98",
        "#72b553",
        "#2a7a58",
        "#38aac9",
    ),
    "highland": Region(
        ("#b5a898", "#9a98a8", "#cbb998", "#a88f86", "#8fa0a0"),
        ("#454e74", "#565070", "#3d5c66"),
        "#9690a4",
        "#62a45a",
        "#38855a",
        "#3a82a8",
    ),
    "polar": Region(
        ("#d2483f", "#3f86c0", "#f0b840", "#3fa394", "#e47b48"),
        ("#f2f8ff",),
        "#cfe0f5",
        "#dfecfb",
        "#2c7274",
        "#2a72b0",
    ),
    "desert": Region(
        ("#f0c78a", "#e5a468", "#f8e4bb", "#d98c5c", "#eeb878"),
        ("#27a3a8", "#f0b63c", "#3a6fbf"),
        "#dfae72",
        "#edbd6e",
        "#3f9a56",
        "#22b2c0",
    ),
    "jungle": Region(
        ("#f2b844", "#4cbba6", "#ee7f68", "#c9925a", "#a3cc62"),
        ("#d5a84e", "#bb8a3e"),
        "#d9ac6e",
        "#55a84a",
        "#1f9358",
        "#1fb8b4",
    ),
}

LIGHTS = (
    Light("#2466c4", "#62b6ef", "#d8f3f7", "#86b4dc", "#ffffff"),
    Light("#3b56ad", "#e99a8c", "#ffe29a", "#c08aa0", "#ffe6c4"),
    Light("#2f7bbd", "#86cfdc", "#fff0bd", "#8fb9c4", "#fffaea"),
    Light("#232a75", "#8f5cb0", "#ffab7e", "#7d5ca3", "#f6b0b4"),
)
POLAR_NIGHT = Light("#0d1a52", "#25499a", "#7fc4e0", "#5583c0", "#9dbfe8", is_night=True)

# Each light comes with six arrangements of houses, trees and colours.
VARIANTS = 6 * len(LIGHTS)

_KEYWORDS = Keywords(
    {
        "polar": "polar frost schnee ^eis(?!en|diele|caf) arkti nordpol südpol gletscher iglu grönland tromsø tromsö "
        "longyearbyen spitzbergen reykjav winter nordlicht pinguin",
        "desert": "wüste oase ^sand sahara kairo marrakesch dubai timbuktu karawan dattel basar pyramide",
        "south": "venedig ^rom$ florenz neapel lissabon barcelona madrid athen sevilla nizza istanbul lagune",
        "coast": "hamburg amsterdam kopenhagen stockholm oslo kiel lübeck bremen hafen möwe küste ^sylt siel$ muschel",
        "metropolis": "york london berlin paris chicago frankfurt francisco sydney ^city metropol",
        "east": "tokio tokyo kyoto kioto osaka peking shanghai seoul hongkong kirschblüte bambus",
        "alpine": "alpen ^alm gipfel zermatt innsbruck salzburg tirol berg$ tal$",
        "jungle": "dschungel urwald tropen palme ^rio$ havanna ^bali hawaii amazonas kokos liane",
        "highland": "edinburg glasgow dublin schottland inverness ^loch$",
        "oldtown": "wald moos prag wien münchen köln nürnberg heidelberg bamberg",
    }
)
# Stricter than for cities: a Wintergarten or a Sandgasse may lie anywhere.
_PLACE_KEYWORDS = Keywords(
    {
        "polar": "polar schnee gletscher iglu rodel piste",
        "desert": "wüste oase pyramide",
        "jungle": "dschungel regenwald",
    }
)
_UNKNOWN_CITIES = ("oldtown", "coast", "south")


def region_of(city: str, place: str, number: int) -> str:
    """A place speaks for its climate only when the city's name does not."""
    return _KEYWORDS.find(city) or _PLACE_KEYWORDS.find(place) or _UNKNOWN_CITIES[number % len(_UNKNOWN_CITIES)]


def light_of(region: str, variant: int) -> Light:
    if region == "polar" and variant % 2:
        return POLAR_NIGHT
    return LIGHTS[variant % len(LIGHTS)]
