"""Which object a case shows: a curator's choice, else Claude's or its own story's, else that of its built-in story."""

from cases.logic.case import Case
from cases.logic.kit import Kit, built_in_kits
from cases.logic.world import StoryObject
from cases.sagas.logic.story import OF_A_STORY, built_in_stories

# In place of a drawing's key, for a curator who wants no object to be shown.
NOTHING = "-"


def of(case: Case) -> StoryObject | None:
    kit = built_in(case.kit, case.title, case.city)
    return case.story_object or (drawn(kit.drawing) if kit else chosen(case.drawing, case.picture))


def chosen(drawing: str, picture: str) -> StoryObject | None:
    """None leaves it to the story."""
    return StoryObject(drawing=drawing.removeprefix(NOTHING), picture=picture) if drawing or picture else None


def drawing_chosen(choice: StoryObject | None) -> str:
    return (choice.drawing or NOTHING * (not choice.picture)) if choice else ""


def drawn(key: str) -> StoryObject | None:
    return StoryObject(drawing=key) if key else None


def built_in(key: str, title: str, city: str) -> Kit | None:
    """The parts of sagas' stories share one key, so their titles tell them apart."""
    return titled(title, city) if key == OF_A_STORY else built_in_kits().get(key)


def titled(title: str, city: str) -> Kit | None:
    parts = (kit for story in built_in_stories().values() for kit in (story.thread, *story.episodes))
    kits = (*parts, *built_in_kits().values())
    return next((kit for kit in kits if kit.title.replace("{stadt}", city).casefold() == title.casefold()), None)
