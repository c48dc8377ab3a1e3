"""When a chapter's signs show in the scene. They are met on the way, cost no tap, and cannot be walked past."""

from cases.logic.case import Case
from common.frozen import Frozen
from games.detective.rules.state import ActorId, Investigation

# For a player who has not left the scene of the deed, where the first screens are full already.
CARDS_BEFORE_A_SIGN = 5


class Sighting(Frozen):
    place: str
    # How much the player had searched and talked when the sign appeared.
    legwork: int


class Noticed(Frozen):
    # The chapter of each sign that was met, in order.
    chapters: tuple[int, ...] = ()
    # While the latest is in the scene.
    sighting: Sighting | None = None


def look_around(
    noticed: Noticed, chapter: int, signs: int, case: Case, state: Investigation, actor: ActorId
) -> Noticed:
    """For a chapter with so many `signs`. One stays until the player has been busy at a place and has moved on."""
    me, met = state.actors[actor], noticed.chapters.count(chapter)
    seen = noticed.sighting if met else None
    # A hint stands where the sign would.
    if state.step != "investigating" or me.talking_to or (state.hint and not seen):
        return noticed.but(sighting=seen)
    now = Sighting(place=me.place, legwork=len(state.searched) + len(state.talk))
    if seen and seen.place == now.place:
        return noticed
    if seen and seen.legwork == now.legwork:
        return noticed.but(sighting=now)
    is_under_way = me.place != case.places[0].name or met or len(state.learned) >= CARDS_BEFORE_A_SIGN
    if met < signs and is_under_way:
        return Noticed(chapters=(*noticed.chapters, chapter), sighting=now)
    return noticed.but(sighting=None)
