"""The prose that holds a saga together. Built-in stories and Claude fill the same schema."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from cases.logic.kinds.alibi.nouns import Nouns
from cases.logic.kit import KIT_FOLDER, Kit, prose
from cases.sagas.logic.plan import MOST_CHAPTERS
from common.frozen import Frozen

STORY_FOLDER = KIT_FOLDER.parent / "stories"
# In place of a built-in kit's key, for a kit that is part of a built-in story.
OF_A_STORY = "story"

Narrated = Annotated[str, Field(max_length=900), prose("stadt", "tatort")]


class Thread(Nouns, Kit):
    """The kit of the great deed, which happens before the first chapter and is solved in the finale."""

    opening: Annotated[Narrated, Field(description="The narrator tells of the great deed")]
    bridges: Annotated[
        tuple[Narrated, ...],
        Field(max_length=MOST_CHAPTERS, description="One before each chapter; {stadt} is that chapter's city"),
    ]
    lead: Annotated[Narrated, Field(description="Before the finale: back to where it all began")]
    epilogue: Annotated[
        str,
        Field(max_length=900, description="Days later; true whether or not {name} was convicted or beaten"),
        prose("stadt", "tatort", "name"),
    ]


class Story(Frozen):
    """A thread, and a kit for each of its bridges. Further chapters get any kit."""

    theme: Annotated[str, Field(max_length=400), prose()]
    thread: Thread
    episodes: tuple[Kit, ...]


def _read(folder: Path) -> Story:
    return Story(
        theme=(folder / "theme.txt").read_text(encoding="utf-8").strip(),
        thread=Thread.model_validate_json((folder / "thread.json").read_bytes()),
        episodes=tuple(Kit.model_validate_json(path.read_bytes()) for path in sorted(folder.glob("[1-8].json"))),
    )


@cache
def built_in_stories() -> dict[str, Story]:
    """One folder a story, named by its key."""
    return {path.parent.name: _read(path.parent) for path in sorted(STORY_FOLDER.glob("*/theme.txt"))}
