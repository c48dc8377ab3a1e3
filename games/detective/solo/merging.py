"""Makes one profile of two, as if one person had played it all."""

from functools import reduce

from cases.logic import variety
from games.detective.models import Profile
from games.detective.shop import wallet
from games.detective.solo import profiles


def merge(kept_person: int, other_person: int) -> None:
    """Call it in a transaction. The other profile is left empty."""
    if not Profile.objects.filter(person=other_person).exists():
        return
    profiles.of_person(kept_person)
    both = Profile.objects.filter(person__in=[kept_person, other_person]).order_by("person")
    kept, other = sorted(both.select_for_update(no_key=True), key=lambda profile: profile.person_id != kept_person)
    other.plays.update(profile=kept)
    other.journeys.update(profile=kept)
    _keep_the_furthest_journeys(kept)
    wallet.merge(kept, other)
    kept.met_kits = reduce(variety.with_latest, kept.met_kits, other.met_kits)
    kept.plays_pictures |= other.plays_pictures
    kept.save(update_fields=["met_kits", "plays_pictures"])


def _keep_the_furthest_journeys(profile: Profile) -> None:
    """A profile has one place in a saga. The chapters that the other journey finished stay in the album."""
    underway = profile.journeys.filter(finished_at=None, is_rehearsal=False).select_related("edition")
    begun = set()
    for journey in sorted(underway, key=lambda one: (one.open().leg.rank, one.played_at), reverse=True):
        story = journey.edition.saga_id if journey.edition else journey.arc_id
        if story in begun:
            journey.delete()
        begun.add(story)
