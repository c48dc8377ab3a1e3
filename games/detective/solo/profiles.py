"""A person's profile in this game, and its album."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet

from cases.models import SealedCase
from games.detective.models import Play, Profile
from games.detective.shop import wallet
from lobby import people
from lobby.belongings import Belongings

RANKS = (
    (0, "Grünschnabel"),
    (3, "Lupenlehrling"),
    (9, "Fährtenleser"),
    (20, "Kommissar"),
    (40, "Meisterdetektiv"),
    (70, "Legende"),
)


def playing(device: str) -> Profile | None:
    return Profile.playing_on(device)


def of_person(person_id: int) -> Profile:
    return Profile.objects.get_or_create(person_id=person_id)[0]


@transaction.atomic
def current(device: str) -> Profile:
    """Nobody has to fill in a form before their first case."""
    person = people.current(device)
    people.touch([person.pk])
    return of_person(person.pk)


def set_plays_pictures(profile: Profile, plays_pictures: bool) -> None:
    Profile.objects.filter(pk=profile.pk).update(plays_pictures=plays_pictures)


def unused_cases() -> QuerySet[SealedCase]:
    return SealedCase.objects.filter(plays=None, campaign=None, daily=None, printouts=None).defer("seal")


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


def belongings(profile: Profile | None) -> Belongings:
    """What goes when a profile is reset or its person deleted."""
    if profile is None:
        return Belongings("Detective Wimpy", [])
    done = album(profile)
    things = [
        (len(done.plays), "Fall im Album", "Fälle im Album"),
        (done.stars, "Stern", "Sterne"),
        (profile.plays.filter(finished_at=None, chapter="").count(), "angefangener Fall", "angefangene Fälle"),
        (
            profile.journeys.filter(finished_at=None, is_rehearsal=False).count(),
            "angefangene Saga",
            "angefangene Sagas",
        ),
        (wallet.balance(profile), "Taler", "Taler"),
        (sum(wallet.bag(profile).values()), "Stück Zubehör", "Stück Zubehör"),
        (len(wallet.garage(profile)), "Auto", "Autos"),
    ]
    return Belongings("Detective Wimpy", things)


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
