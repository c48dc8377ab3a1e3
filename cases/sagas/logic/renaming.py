"""Plans, arcs and editions refer to the catalogue by name, so each must follow a renaming."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel

from cases.sagas.logic.draws import Draws, PartDraws
from cases.sagas.logic.plan import Appearance, ArcBrief, Assembly, Chapter, Finale, Part, Plan, Possession
from cases.staging.scenes import Chase, Drive

T = TypeVar("T")
Names = Mapping[str, str]

ANIMAL_FIELDS: dict[type[BaseModel], tuple[str, ...]] = {
    Plan: ("mastermind",),
    Appearance: ("animal",),
    Possession: ("host", "demon"),
    Chapter: ("culprit",),
    Assembly: ("chair", "guests"),
    Finale: ("defendant",),
    Chase: ("driver", "passenger", "fugitive"),
    Drive: ("driver", "passenger"),
    ArcBrief: ("culprit",),
    Draws: ("cast", "mastermind", "defendant"),
    PartDraws: ("animals",),
}


@dataclass(frozen=True)
class Renaming:
    """From old names to new ones."""

    animals: Names = field(default_factory=dict)
    cities: Names = field(default_factory=dict)
    # By the old name of their city.
    places: Mapping[str, Names] = field(default_factory=dict)
    things: Names = field(default_factory=dict)
    secrets: Names = field(default_factory=dict)

    def animal(self, name: str) -> str:
        return self.animals.get(name, name)

    def apply(self, value: T) -> T:
        """To a plan, its draws, or any part of them. Texts stay as they are."""
        if isinstance(value, tuple):
            return type(value)(map(self.apply, value))
        if not isinstance(value, BaseModel):
            return value
        lists = dict.fromkeys(ANIMAL_FIELDS.get(type(value), ()), self.animals)
        match value:
            case Part():
                lists |= {"city": self.cities}
            case PartDraws():
                lists |= {"city": self.cities, "places": self.places.get(value.city, {})}
            case Draws():
                lists |= {"things": self.things, "secrets": self.secrets}
        return value.model_copy(
            update={name: _swapped(part, lists[name]) if name in lists else self.apply(part) for name, part in value}
        )


def _swapped(value: Any, names: Names) -> Any:
    return tuple(names.get(one, one) for one in value) if isinstance(value, tuple) else names.get(value, value)
