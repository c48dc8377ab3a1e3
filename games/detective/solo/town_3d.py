"""A chapter in 3D: what the page needs to build its town. It is made from the view, so it tells no more than that."""

import json
import zlib
from dataclasses import dataclass

from cases.logic.world import Location
from cases.media.art import objects, scenery, scenery_props
from cases.media.figures import specs
from cases.staging.towns import town_or_standard
from games.detective.rules.view import CaseView, Stop
from games.detective.shop import wallet
from games.detective.solo.plays import Snapshot


@dataclass(frozen=True)
class Setting:
    """The page builds `plan` once for each `key`, and reads `progress` after every action. Both are JSON."""

    key: str
    plan: str
    progress: str


def setting(snapshot: Snapshot, view: CaseView) -> Setting | None:
    if snapshot.case.town is None or view.step != "investigating":
        return None
    story_object = objects.picture(view.story_object)
    plan = json.dumps(
        {
            "town": specs.town(town_or_standard(snapshot.case.town)),
            "detective": specs.animal(view.detective),
            "car": specs.car(wallet.car_of(snapshot.play.profile)),
            "places": [_place(stop, view.city) for stop in view.stops],
            "storyObject": story_object and {"url": story_object.url, "alt": story_object.alt},
        }
    )
    progress = {
        "here": view.stops.index(view.here),
        "searched": [[spot.is_searched for spot in stop.spots] for stop in view.stops],
        "peeking": [[spot.peeks and scenery.peek_url(spot.thing) for spot in stop.spots] for stop in view.stops],
        "news": [animal.who.name for stop in view.stops for animal in stop.animals if animal.has_news],
    }
    return Setting(f"{zlib.crc32(plan.encode()):x}", plan, json.dumps(progress))


def prop(place: Location, spot: int) -> specs.Spec:
    drawn = scenery_props.props(place)[spot]
    return {"spot": spot, "label": drawn.label, "url": drawn.url, "edge": drawn.edge}


def _place(stop: Stop, city: str) -> specs.Spec:
    return {
        "name": stop.place.name,
        "picture": scenery.scene_url(stop.place, city),
        "props": [prop(stop.place, spot.number) for spot in stop.spots],
        "animals": [specs.animal(animal.who) | {"isSuspect": animal.is_suspect} for animal in stop.animals],
    }
