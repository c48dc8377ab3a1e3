"""„Bild erzeugen lassen“ for a saga's chapter or finale. The slot of a picture is the chapter's number."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.core.files.storage import default_storage
from django.http import HttpRequest

from cases.admin.picture_jobs import PictureJobAdmin
from cases.admin.story_object_fields import url_of
from cases.logic.world import StoryObject
from cases.models.sagas import Saga
from cases.providers import pictures
from cases.sagas import keeping
from cases.seal import SealBroken

FINALE_SLOT = "finale"


@dataclass(frozen=True)
class SagaPart:
    saga: Saga
    # Among the plan's parts. The finale's is -1.
    index: int

    def __str__(self) -> str:
        return f"{self.saga}: {'Finale' if self.index < 0 else f'Kapitel {self.index + 1}'}"

    @property
    def is_made(self) -> bool:
        return bool(self.saga.edition and self.saga.edition.open().is_made_of(self.saga.plan))


class SagaPicturesAdmin(PictureJobAdmin):
    motif = pictures.STORY

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        """A whole saga has no picture."""
        return {name: action for name, action in super().get_actions(request).items() if name != "paint"}

    def subject(self, entry: Saga, slot: str) -> SagaPart | None:
        with suppress(SealBroken):
            indexes = {str(index + 1): index for index in range(len(entry.plan.chapters))} | {FINALE_SLOT: -1}
            return SagaPart(entry, indexes[slot]) if slot in indexes else None
        return None

    def picture_url(self, entry: SagaPart, small: bool) -> str:
        if entry.saga.edition and entry.is_made:
            return url_of(entry.saga.edition.open().story_object(entry.index))
        return url_of(entry.saga.plan.parts[entry.index].story_object)

    def picture_facts(self, entry: SagaPart) -> dict[str, object]:
        if entry.saga.edition and entry.is_made:
            case = entry.saga.edition.cases()[entry.index]
            return {"titel": case.title, "tat": entry.saga.edition.open().discretion.scrub(case.deed)}
        return {"titel": entry.saga.name}

    def accept_picture(self, entry: SagaPart, name: str) -> None:
        saga = Saga.objects.select_for_update().get(pk=entry.saga.pk)
        parts = list(saga.plan.parts)
        shown = (parts[entry.index].story_object or StoryObject()).but(picture=default_storage.url(name))
        parts[entry.index] = parts[entry.index].but(story_object=shown)
        keeping.save_plan(saga, saga.plan.but(chapters=tuple(parts[:-1]), finale=parts[-1]))
