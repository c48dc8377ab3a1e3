"""Pictures from OpenAI: the fixed style, and the format of each kind."""

from dataclasses import dataclass, replace

from cases.media.pictures.reading import ANIMAL_SIZE, ITEM_SIZE, PLACE_SIZE, Size
from cases.providers import prompts
from cases.providers.media_calls import OPENAI, Standstill, setting

DEFAULT_MODEL = "gpt-image-2.5-flare"
QUALITIES = ("low", "medium", "high", "xhigh", "max", "auto")
UPRIGHT, SQUARE = "1024x1536", "1024x1024"


@dataclass(frozen=True)
class Motif:
    key: str
    # For the curator.
    format: str
    size: str
    is_cut_out: bool
    stored_size: Size


ANIMAL = Motif("animal", "hochkant und freigestellt", UPRIGHT, True, ANIMAL_SIZE)
PLACE = Motif("place", "hochkant", UPRIGHT, False, PLACE_SIZE)
THING = Motif("thing", "quadratisch und freigestellt", SQUARE, True, ITEM_SIZE)
STORY = replace(THING, key="story")
MOTIFS = {motif.key: motif for motif in (ANIMAL, PLACE, THING, STORY)}


def model() -> str:
    return setting("OPENAI_IMAGE_MODEL", DEFAULT_MODEL)


def quality() -> str:
    return setting("OPENAI_IMAGE_QUALITY", "high").lower()


def obstacle() -> str:
    if quality() not in QUALITIES:
        return f"OPENAI_IMAGE_QUALITY steht auf „{quality()}“. Erlaubt sind: {', '.join(QUALITIES)}."
    return OPENAI.obstacle()


def prompt(motif: Motif, facts: dict[str, object], wishes: str) -> str:
    given = {name: fact for name, fact in (facts | {"wünsche": wishes}).items() if fact not in ("", None)}
    return "\n".join([prompts.SYSTEM["picture"], prompts.SYSTEM[f"picture_{motif.key}"], prompts.data(**given)])


def paint(motif: Motif, description: str) -> bytes:
    """One paid call. Raises `Trouble`."""
    if problem := obstacle():
        raise Standstill(problem)
    from cases.providers import openai_sdk

    return openai_sdk.paint(OPENAI.key(), description, model(), quality(), motif.size, motif.is_cut_out)


def check(key: str = "") -> None:
    """Free of charge. Raises `Trouble`."""
    key = key or OPENAI.key()
    from cases.providers import openai_sdk

    openai_sdk.look_up(key, model())
