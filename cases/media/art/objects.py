"""The drawings of what stories are about. Each is one file in templates/cases/objects/drawings/."""

from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from django.template import engines

from cases.media.art.scenery_drawing import INK, dark, mix, pale

# As it should be, after the deed, and as the story leaves it.
State = Literal["before", "after", "mended"]
FOLDER = "cases/objects/drawings"


class Drawing(NamedTuple):
    name: str
    # What each state shows, in a sentence.
    shows: dict[State, str]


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
