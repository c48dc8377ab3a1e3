"""Limits on cases, alone and in rooms. docs/configuration.md lists them."""

from common.limits import Ceiling, Quota
from games.detective.models import Play
from games.detective.models.sagas import Journey
from lobby.limits import PEOPLE, SERVER_FULL
from lobby.models import Person
from lobby.rules.base import Refused

STARTS = Quota("case-starts", times=200, seconds=3600)
# A saga counts once for each of its cases, and a shared case once for each seat.
CASES = Quota("cases", times=1000, seconds=24 * 3600)
ACTIONS_PER_DEVICE = Quota("case-actions", times=600, seconds=60)
PLAYS = Ceiling("cases", 20_000)


def _refusal(quota: Quota) -> Refused:
    if quota.seconds > 3600:
        return Refused("Von hier wurde heute schon sehr viel Neues angefangen. Morgen geht es wieder.")
    return Refused("Das waren zu viele Versuche in kurzer Zeit. Mach eine Pause und versuch es dann noch einmal.")


def spend(quota: Quota, household: str) -> None:
    if not quota.take(household):
        raise _refusal(quota)


def spend_start(household: str) -> None:
    """Before anything is made for a new case or saga. Whatever is under way goes on without asking here."""
    # Looked at first, so that a start which this quota refuses does not count against the other.
    if CASES.is_spent(household):
        raise _refusal(CASES)
    if PLAYS.is_reached(Play.objects.count()) or PEOPLE.is_reached(Person.objects.count()):
        raise Refused(SERVER_FULL)
    spend(STARTS, household)
    spend(CASES, household)


def count_chapters(journey: Journey, household: str) -> None:
    """In advance, so that no saga is stopped halfway. Its finale was counted with the start."""
    if journey.edition and not journey.play_id:
        CASES.take(household, journey.edition.chapters)
