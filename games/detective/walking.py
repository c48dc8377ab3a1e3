"""A chapter in 3D: what the page needs to build its town. It is made from the view, so it tells no more than that."""

import json
import zlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cases.art import scenery
from cases.figures import specs
from cases.logic.towns import town_or_standard
from games.detective import wallet
from games.detective.rules.view import CaseView, Stop

if TYPE_CHECKING:
    from games.detective.plays import Moment


@dataclass(frozen=True)
class Setting:
    """The page builds `plan` once for each `key`, and reads `progress` after every action. Both are JSON."""

    key: str
    plan: str
    progress: str


def setting(moment: "Moment", view: CaseView) -> Setting | None:
    if moment.case.town is None or view.step != "investigating":
        return None
    plan = json.dumps(
        {
            "town": specs.town(town_or_standard(moment.case.town)),
            "detective": specs.animal(view.detective),
            "car": specs.car(wallet.car_of(moment.play.profile)),
            "places": [_place(stop, view.city) for stop in view.stops],
        }
    )
    progress = {
        "here": view.stops.index(view.here),
        "searched": [stop.searched for stop in view.stops],
        "news": [animal.who.name for stop in view.stops for animal in stop.animals if animal.has_news],
    }
    return Setting(f"{zlib.crc32(plan.encode()):x}", plan, json.dumps(progress))


def _place(stop: Stop, city: str) -> specs.Spec:
    return {
        "name": stop.place.name,
        "picture": scenery.scene_url(stop.place, city),
        "props": [{"label": prop.label, "url": prop.url} for prop in scenery.props(stop.place)],
        "animals": [specs.animal(animal.who) | {"isSuspect": animal.is_suspect} for animal in stop.animals],
    }
