"""Which object a case shows."""

from cases.logic.case import Case
from cases.logic.kit import Kit, built_in_kits, fill
from cases.logic.world import StoryObject
from cases.sagas.logic.story import OF_A_STORY, built_in_stories


def of(case: Case) -> StoryObject | None:
    """The one that was chosen for it, or else that of its built-in story."""
    if case.story_object:
        return case.story_object
    kit = _part_of_a_story(case) if case.kit == OF_A_STORY else built_in_kits().get(case.kit)
    return StoryObject(drawing=kit.drawing) if kit and kit.drawing else None


def _part_of_a_story(case: Case) -> Kit | None:
    """These share one key, so their titles tell them apart."""
    kits = (kit for story in built_in_stories().values() for kit in (story.thread, *story.episodes))
    return next((kit for kit in kits if fill(kit.title, stadt=case.city) == case.title), None)
