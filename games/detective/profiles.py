"""Named profiles on a device, their albums, and moving one to another device."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain, count

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cases.models import SealedCase
from games.detective import wallet
from games.detective.models import Play, Profile
from lobby.rules import codes, names
from lobby.rules.base import Refused

FIRST_NAME = "Spürnase"
MOST_PROFILES = 10
MOVE_CODE_LENGTH = 8
MOVE_CODE_LIFE = timedelta(hours=24)
RANKS = (
    (0, "Grünschnabel"),
    (3, "Lupenlehrling"),
    (9, "Fährtenleser"),
    (20, "Kommissar"),
    (40, "Meisterdetektiv"),
    (70, "Legende"),
)


def on_device(device: str) -> list[Profile]:
    """The one who is playing comes first."""
    return list(Profile.objects.filter(device=device).order_by("-chosen_at"))


def playing(device: str) -> Profile | None:
    return next(iter(on_device(device)), None)


def current(device: str) -> Profile:
    """Nobody has to fill in a form before their first case."""
    with transaction.atomic():
        return playing(device) or add(device, FIRST_NAME)


def _free_name(device: str, typed: str, apart_from: Profile | None = None) -> str:
    name = names.clean(typed)
    if any(names.key(other.name) == names.key(name) for other in on_device(device) if other != apart_from):
        raise Refused(f"„{name}“ gibt es auf diesem Gerät schon.")
    return name


def add(device: str, typed_name: str) -> Profile:
    if len(on_device(device)) >= MOST_PROFILES:
        raise Refused(f"Mehr als {MOST_PROFILES} Profile passen nicht auf ein Gerät.")
    return Profile.objects.create(device=device, name=_free_name(device, typed_name), chosen_at=timezone.now())


def rename(profile: Profile, typed_name: str) -> None:
    Profile.objects.filter(pk=profile.pk).update(name=_free_name(profile.device, typed_name, profile))


def choose(profile: Profile) -> None:
    Profile.objects.filter(pk=profile.pk).update(chosen_at=timezone.now())


def unused_cases() -> QuerySet[SealedCase]:
    return SealedCase.objects.filter(plays=None, campaign=None, daily=None).defer("seal")


def forget(plays: list[Play]) -> None:
    """Deletes these plays, and the cases that were made for them alone."""
    Play.objects.filter(pk__in=[play.pk for play in plays]).delete()
    unused_cases().filter(pk__in=[play.case_id for play in plays]).delete()


@transaction.atomic
def reset(profile: Profile) -> None:
    profile.journeys.all().delete()
    forget(list(profile.plays.all()))
    wallet.reset(profile)
    Profile.objects.filter(pk=profile.pk).update(met_kits=[])


def _digest(code: str) -> str:
    return hashlib.sha256(codes.tidy(code).encode()).hexdigest()


def issue_move_code(profile: Profile) -> str:
    code = codes.new_code(MOVE_CODE_LENGTH)
    Profile.objects.filter(pk=profile.pk).update(
        move_code=_digest(code), move_code_until=timezone.now() + MOVE_CODE_LIFE
    )
    return f"{code[:4]}-{code[4:]}"


@transaction.atomic
def move_here(device: str, typed_code: str) -> None:
    waiting = Profile.objects.filter(move_code=_digest(typed_code), move_code_until__gt=timezone.now())
    profile = waiting.select_for_update().first()
    if profile is None:
        raise Refused("Dieser Umzugscode stimmt nicht oder gilt nicht mehr.")
    # Every device calls its first profile the same, so the name is often taken.
    taken = {names.key(other.name) for other in on_device(device) if other != profile}
    numbered = (f"{profile.name[: names.MAX_LENGTH - 3]} {number}" for number in count(2))
    name = next(name for name in chain([profile.name], numbered) if names.key(name) not in taken)
    Profile.objects.filter(pk=profile.pk).update(device=device, name=name, move_code="", chosen_at=timezone.now())


@dataclass(frozen=True)
class Album:
    plays: list[Play]
    stars: int
    rank: str
    # Stars still needed for the next rank, and its name.
    next_rank: tuple[int, str] | None


def album(profile: Profile | None) -> Album:
    """Only the first go at a case counts: a replay knows the answer."""
    finished = Play.objects.filter(profile=profile, finished_at__isnull=False, is_rehearsal=False).select_related(
        "case"
    )
    firsts: dict[object, Play] = {}
    for play in finished.defer("seal", "case__seal").order_by("finished_at") if profile else ():
        firsts.setdefault(play.chapter or play.campaign_id or play.case_id, play)
    stars = sum(play.stars for play in firsts.values())
    rank = [name for needed, name in RANKS if needed <= stars][-1]
    following = next(((needed - stars, name) for needed, name in RANKS if needed > stars), None)
    return Album(list(firsts.values())[::-1], stars, rank, following)
