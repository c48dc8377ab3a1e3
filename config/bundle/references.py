"""Rewrites the ids and URLs by which plans, towns and cases refer to pictures, models, cars and recordings."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel

from cases.logic.case import Case
from cases.logic.world import Character, Location, StoryObject, Thing
from cases.sagas.logic.edition import Outline
from cases.sagas.logic.plan import Part
from cases.staging.scenes import Drive, Fight, World
from cases.staging.sound import Sound

T = TypeVar("T")
# From the kind of a reference and its value to the new value, or None for what does not exist.
Lookup = Callable[[str, Any], Any]

# No row has this id. It keeps a lost building's place, since a town's cells count the buildings.
NO_BUILDING = 0
SOUND_PATTERN = Sound.__metadata__[0].metadata[0]  # type: ignore[attr-defined]


def redirected(value: T, lookup: Lookup) -> T:
    if isinstance(value, tuple | list):
        return type(value)(redirected(part, lookup) for part in value)
    if not isinstance(value, BaseModel):
        return value
    changes = {
        name: _named(part, lookup) if SOUND_PATTERN in field.metadata else redirected(part, lookup)
        for name, field in type(value).model_fields.items()
        for part in [getattr(value, name)]
    }
    match value:
        case World():
            changes["buildings"] = tuple(lookup("model3d", one) or NO_BUILDING for one in value.buildings)
        case Fight():
            changes["model"] = lookup("model3d", value.model)
        case Drive():
            changes["car"] = lookup("car", value.car)
        case Part():
            changes["gift"] = _named(value.gift, lookup)
        case Character() | Location() | Thing() | StoryObject() | Case() | Outline():
            changes["picture"] = (value.picture and lookup("picture", value.picture)) or ""
    return value.model_copy(update=changes)


def _named(reference: str, lookup: Lookup) -> str:
    """A sound or a gift: "recording:ID", "car:ID" or "accessory:ID", or something built in."""
    kind, _, key = reference.partition(":")
    if kind not in ("recording", "car", "accessory"):
        return reference
    found = lookup(kind, key)
    return f"{kind}:{found}" if found else ""
