"""Setting a story at a place that suits it. A town maps each of its places to the kind of place that it is."""

from collections.abc import Mapping
from random import Random

from cases.logic.kit import Kit
from cases.logic.spec import CaseSpec
from cases.logic.world import Location

Places = Mapping[Location, str]

# For a town in which nothing suits: where nearly anything can be put up, the best first.
STAND_INS = ("square", "park", "castle", "market", "street", "harbour", "farm", "station", "museum", "theatre")


def homes(kit: Kit, town: Places) -> list[Location]:
    return [place for place, kind in town.items() if kind in kit.place_kinds]


def set_for(kit: Kit, spec: CaseSpec, town: Places, random: Random) -> CaseSpec:
    """With the scene of the deed first, and as many places as before. One that is among them already is preferred."""
    stand_ins = ([place for place in town if town[place] == kind] for kind in STAND_INS)
    if not (fitting := homes(kit, town) or next(filter(None, stand_ins), [])):
        return spec
    scene = next((place for place in spec.places if place in fitting), None) or random.choice(fitting)
    return spec.but(places=(scene, *(place for place in spec.places if place != scene))[: len(spec.places)])
