"""The drawings of what stories are about. Each is one file in templates/cases/objects/drawings/."""

from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from django.template import engines
from django.urls import reverse

from cases.logic.world import StoryObject
from cases.media.art.scenery_drawing import INK, dark, mix, pale

# As it should be, after the deed, and as the story leaves it.
State = Literal["before", "after", "mended"]
FOLDER = "cases/objects/drawings"


class Drawing(NamedTuple):
    name: str
    # What each state shows, in a sentence.
    shows: dict[State, str]


class Picture(NamedTuple):
    url: str
    alt: str
    # A short label, such as "Kuckucksuhr".
    name: str
    # A curator's picture is the same in every state.
    is_drawn: bool


def picture(story_object: StoryObject | None, state: State = "after") -> Picture | None:
    """None if there is nothing to show."""
    if story_object and story_object.picture:
        return Picture(story_object.picture, "Darum geht es in diesem Fall.", "Bild zum Fall", False)
    if not story_object or (key := story_object.drawing) not in drawn():
        return None
    return Picture(reverse("story-object", args=[key, state]), described(key).shows[state], described(key).name, True)


def _rendered(key: str, state: State) -> Any:
    template: Any = engines["jinja2"].get_template(f"{FOLDER}/{key}.svg")
    return template.template.make_module({"state": state, "ink": INK, "mix": mix, "dark": dark, "pale": pale})


@cache
def drawn() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in Path(engines["jinja2"].dirs[0], FOLDER).glob("*.svg")))


@cache
def described(key: str) -> Drawing:
    module = _rendered(key, "after")
    return Drawing(module.name, module.shows)


@cache
def draw(key: str, state: State) -> str:
    return " ".join(str(_rendered(key, state)).split()).replace("> <", "><")
