"""Named profiles on a device, their albums, and moving one to another device."""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain, count
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from cases.models import SealedCase
from games.detective.models import Play, Profile
from games.detective.shop import wallet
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
    return list(Profile.on_device(device))


def playing(device: str) -> Profile | None:
    return Profile.on_device(device).first()


def current(device: str) -> Profile:
    """Nobody has to fill in a form before their first case."""
    with transaction.atomic():
        return playing(device) or add(device, FIRST_NAME)


def _free_name(device: str, typed: str, apart_from: Profile | None = None) -> str:
    name = names.clean(typed)
    if any(names.key(other.name) == names.key(name) for other in on_device(device) if other != apart_from):
        raise Refused(f"„{name}“ gibt es auf diesem Gerät schon.")
    return name


def _check_space(device: str) -> None:
    if len(on_device(device)) >= MOST_PROFILES:
        raise Refused(f"Mehr als {MOST_PROFILES} Profile passen nicht auf ein Gerät.")


@transaction.atomic
def add(device: str, typed_name: str) -> Profile:
    """A form that was sent twice finds its profile playing and still unused."""
    if (latest := playing(device)) and latest.name == names.clean(typed_name) and not latest.plays.exists():
        return latest
    _check_space(device)
    return Profile.objects.create(device=device, name=_free_name(device, typed_name), chosen_at=timezone.now())


def rename(profile: Profile, typed_name: str) -> None:
    Profile.objects.filter(pk=profile.pk).update(name=_free_name(profile.device, typed_name, profile))


def choose(profile: Profile) -> None:
    Profile.objects.filter(pk=profile.pk).update(chosen_at=timezone.now())


def set_plays_pictures(profile: Profile, plays_pictures: bool) -> None:
    Profile.objects.filter(pk=profile.pk).update(plays_pictures=plays_pictures)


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


@transaction.atomic
def delete(profile: Profile) -> None:
    reset(profile)
    Profile.objects.filter(pk=profile.pk).delete()


@dataclass(frozen=True)
class Belongings:
    """What goes when a profile is reset or deleted."""

    finished_cases: int
    stars: int
    open_cases: int
    open_sagas: int
    coins: int
    accessories: int
    cars: int


def belongings(profile: Profile) -> Belongings:
    done = album(profile)
    return Belongings(
        finished_cases=len(done.plays),
        stars=done.stars,
        open_cases=profile.plays.filter(finished_at=None, chapter="").count(),
        open_sagas=profile.journeys.filter(finished_at=None, is_rehearsal=False).count(),
        coins=wallet.balance(profile),
        accessories=sum(wallet.bag(profile).values()),
        cars=len(wallet.garage(profile)),
    )


def _digest(code: str) -> str:
    return hashlib.sha256(codes.tidy(code).encode()).hexdigest()


def _code(profile: Profile, until: datetime) -> str:
    """Worked out from the server's secret, so that it can be shown again although only its digest is stored."""
    occasion = f"{profile.pk}/{profile.device}/{int(until.timestamp())}"
    dice = Random(salted_hmac("move code", occasion, algorithm="sha256").digest())
    drawn = ("".join(dice.choices(codes.ALPHABET, k=MOVE_CODE_LENGTH)) for _ in count())
    code = next(code for code in drawn if not any(word in code for word in codes.UNWELCOME))
    return f"{code[:4]}-{code[4:]}"


def valid_move_code(profile: Profile) -> str | None:
    until = profile.move_code_until
    if until and until > timezone.now() and _digest(code := _code(profile, until)) == profile.move_code:
        return code
    return None


@transaction.atomic
def issue_move_code(profile: Profile) -> str:
    """The same one for as long as it is valid."""
    profile = Profile.objects.select_for_update(no_key=True).get(pk=profile.pk)
    if code := valid_move_code(profile):
        return code
    code = _code(profile, until := timezone.now() + MOVE_CODE_LIFE)
    Profile.objects.filter(pk=profile.pk).update(move_code=_digest(code), move_code_until=until)
    return code


@transaction.atomic
def move_here(device: str, typed_code: str) -> None:
    """A used code keeps its digest, so that the device that used it can send it twice."""
    profile = Profile.objects.filter(move_code=_digest(typed_code)).select_for_update().first()
    if profile and profile.device == device:
        choose(profile)
        return
    if not (profile and profile.move_code_until and profile.move_code_until > timezone.now()):
        raise Refused("Dieser Umzugscode stimmt nicht oder gilt nicht mehr.")
    _check_space(device)
    # Every device calls its first profile the same, so the name is often taken.
    taken = {names.key(other.name) for other in on_device(device)}
    numbered = (f"{profile.name[: names.MAX_LENGTH - 3]} {number}" for number in count(2))
    name = next(name for name in chain([profile.name], numbered) if names.key(name) not in taken)
    Profile.objects.filter(pk=profile.pk).update(
        device=device, name=name, move_code_until=None, chosen_at=timezone.now()
    )


@dataclass(frozen=True)
class Album:
    plays: list[Play]
    stars: int
    rank: str
    # Stars still needed for the next rank, and its name.
    next_rank: tuple[int, str] | None


def finished_plays(profile: Profile) -> QuerySet[Play]:
    """The oldest first."""
    finished = Play.objects.filter(profile=profile, finished_at__isnull=False, is_rehearsal=False)
    return finished.select_related("case").defer("seal", "case__seal").order_by("finished_at")


def album(profile: Profile | None) -> Album:
    """Of several goes at a case, the first that solved it counts, which is also the one that was paid."""
    firsts: dict[str, Play] = {}
    for play in finished_plays(profile) if profile else ():
        if play.subject not in firsts or (play.solved and not firsts[play.subject].solved):
            firsts[play.subject] = play
    stars = sum(play.stars for play in firsts.values())
    rank = [name for needed, name in RANKS if needed <= stars][-1]
    following = next(((needed - stars, name) for needed, name in RANKS if needed > stars), None)
    return Album(list(firsts.values())[::-1], stars, rank, following)
