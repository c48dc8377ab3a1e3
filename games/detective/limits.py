"""Limits on cases and profiles, alone and in rooms. docs/configuration.md lists them."""

from common.limits import Ceiling, Quota
from games.detective.models import Play, Profile
from games.detective.models.sagas import Journey
from lobby.limits import SERVER_FULL
from lobby.rules.base import Refused

STARTS = Quota("case-starts", times=200, seconds=3600)
# A saga counts once for each of its cases, and a shared case once for each seat.
CASES = Quota("cases", times=1000, seconds=24 * 3600)
NEW_PROFILES = Quota("new-profiles", times=200, seconds=24 * 3600)
WRONG_MOVE_CODES = Quota("wrong-move-codes", times=30, seconds=600)
ACTIONS_PER_DEVICE = Quota("case-actions", times=600, seconds=60)
PLAYS = Ceiling("cases", 20_000)
PROFILES = Ceiling("profiles", 50_000)


def require(quota: Quota, household: str) -> None:
    if not quota.is_spent(household):
        return
    if quota.seconds > 3600:
        raise Refused("Von hier wurde heute schon sehr viel Neues angefangen. Morgen geht es wieder.")
    raise Refused("Das waren zu viele Versuche in kurzer Zeit. Mach eine Pause und versuch es dann noch einmal.")


def spend(quota: Quota, household: str) -> None:
    require(quota, household)
    quota.count(household)


def spend_start(household: str) -> None:
    """Before anything is made for a new case or saga. Whatever is under way goes on without asking here."""
    require(CASES, household)
    if PLAYS.is_reached(Play.objects.count()) or PROFILES.is_reached(Profile.objects.count()):
        raise Refused(SERVER_FULL)
    spend(STARTS, household)
    CASES.count(household)


def count_chapters(journey: Journey, household: str) -> None:
    """In advance, so that no saga is stopped halfway. Its finale was counted with the start."""
    if journey.edition and not journey.play_id:
        CASES.count(household, journey.edition.chapters)


def spend_profile(household: str) -> None:
    if PROFILES.is_reached(Profile.objects.count()):
        raise Refused(SERVER_FULL)
    spend(NEW_PROFILES, household)
