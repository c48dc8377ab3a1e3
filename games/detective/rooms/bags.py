"""Between a team's match and its people's profiles: what they bring, and the booking of what they use."""

from collections.abc import Mapping
from uuid import uuid4

from pydantic import TypeAdapter

from games.detective.models import Profile
from games.detective.rules.together.state import Brought, Gear, State
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby.rules.base import Refused, SeatId

BROUGHT = TypeAdapter(dict[SeatId, Brought])


def look_up(state: State, people: Mapping[SeatId, int]) -> dict[SeatId, Brought]:
    """Picture level is read once for each seat, so that nobody's screen changes by itself."""
    stored = {profile.person_id: profile for profile in Profile.objects.filter(person__in=people.values())}
    brought = dict(state.brought)
    for seat in (sleuth.seat.id for sleuth in state.people):
        profile = stored.get(people.get(seat, 0))
        bag = tuple(
            (Gear(ref=ware.ref, name=ware.name, picture=ware.picture, effect=ware.effect, promise=ware.promise), pieces)
            for ware, pieces in wallet.bag(profile).items()
            if ware.effect
        )
        first = Brought(plays_pictures=bool(profile and profile.plays_pictures))
        brought[seat] = brought.get(seat, first).but(bag=bag)
    return brought


def book(before: State, after: State, people: Mapping[SeatId, int]) -> None:
    """In the transaction of the move, which is stored once. If the bag is empty by now, the refusal undoes the move."""
    for spent in after.spent[len(before.spent) :]:
        if spent.by not in people:
            raise Refused(f"„{spent.gear.name}“ hast du nicht mehr in der Tasche.")
        used = after.investigation.used[spent.index]
        wallet.use_up(profiles.of_person(people[spent.by]), f"use/team/{uuid4()}", used)
