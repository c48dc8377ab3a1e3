"""Beginning a case for a profile, and storing each step of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from cases.logic import variety
from cases.logic.case import Case
from cases.logic.kinds.pictures.puzzle import Pictures
from cases.models import Campaign, GameSettings, SealedCase
from cases.staging.sound import Sound
from games.detective.models import DailyCase, Play, Profile
from games.detective.rules import verdict
from games.detective.rules.moves import Happening
from games.detective.rules.state import Investigation, begin, has_intro
from games.detective.shop import wallet
from games.detective.solo import daily, profiles
from lobby.rules.base import Refused

# Alone, the player is the only actor.
ME = "me"
MOST_OPEN_PLAYS = 20
UNTOUCHED_PLAYS_KEPT = 5


@dataclass(frozen=True)
class Snapshot:
    play: Play
    case: Case
    happening: Happening
    music: Sound = ""
    # At the end of a case of the day.
    standing: daily.Standing | None = None


Move = Callable[[Case, Investigation], Happening]


def look(case: Case, state: Investigation) -> Happening:
    """The move that changes nothing, for reading a play through `step`."""
    return Happening(state)


def is_beginner(profile: Profile, kind: str) -> bool:
    return not profile.plays.filter(finished_at__isnull=False, case__kind=kind).exists()


def kinds_played(profile: Profile) -> list[str]:
    """The latest last."""
    latest = profile.plays.filter(is_rehearsal=False).order_by("-played_at").values_list("case__kind", flat=True)
    return list(latest[:MOST_OPEN_PLAYS])[::-1]


def settings() -> GameSettings:
    return GameSettings.objects.first() or GameSettings()


def unfinished(profile: Profile | None) -> QuerySet[Play]:
    """The latest first, and without the chapters of sagas and test plays."""
    own = Play.objects.filter(profile=profile, finished_at=None, chapter="", is_rehearsal=False)
    return own.defer("seal").order_by("-played_at")


def unfinished_on(device: str) -> QuerySet[Play]:
    return Play.objects.filter(profile__person__holdings__device=device, finished_at=None, chapter="").defer("seal")


def check_space(profile: Profile) -> None:
    if (count := unfinished(profile).filter(is_untouched=False).count()) >= MOST_OPEN_PLAYS:
        raise Refused(f"Du hast schon {count} angefangene Fälle. Löse erst einen davon, oder leg unten einen weg.")


@transaction.atomic
def discard(play_id: UUID, device: str) -> None:
    """Does nothing if it is gone already, or if another tab has finished it meanwhile."""
    profiles.forget(list(unfinished_on(device).select_for_update(of=["self"]).filter(pk=play_id)))


@transaction.atomic
def start(profile: Profile, sealed: SealedCase, campaign: Campaign | None = None, play_id: UUID | None = None) -> Play:
    """Goes on with this case if the profile is in the middle of it."""
    _lock(profile)
    if sealed.kind == Pictures.key:
        profiles.set_plays_pictures(profile, True)
    if ongoing := unfinished(profile).filter(case=sealed).first():
        return ongoing
    check_space(profile)
    untouched = list(unfinished(profile).filter(is_untouched=True).select_for_update())
    profiles.forget(untouched[UNTOUCHED_PLAYS_KEPT - 1 :])
    play = Play(id=play_id or uuid4(), profile=profile, case=sealed, campaign=campaign)
    play.is_untouched, play.teaches = True, is_beginner(profile, sealed.kind)
    case = sealed.open()
    play.close(begin(case, ME, with_intro=has_intro(case, settings().intro)))
    play.save(force_insert=True)
    if sealed.kit:
        profile.met_kits = variety.with_latest(profile.met_kits, sealed.kit)
        profile.save(update_fields=["met_kits"])
    return play


@transaction.atomic
def start_new(profile: Profile, case: Case, play_id: UUID | None = None) -> Play:
    """If the profile has a play with this id, the case was asked for twice, and that play is it."""
    _lock(profile)
    play_id = play_id or uuid4()
    return profile.plays.filter(pk=play_id).first() or start(profile, SealedCase.keep(case), play_id=play_id)


@transaction.atomic
def rehearse(profile: Profile, case: Case) -> Play:
    """A curator's test play, in place of their last one. It earns nothing and leaves the profile as it is."""
    _lock(profile)
    profiles.forget(list(profile.plays.filter(is_rehearsal=True, chapter="")))
    play = Play(profile=profile, case=SealedCase.keep(case), is_rehearsal=True, teaches=is_beginner(profile, case.kind))
    play.close(begin(case, ME, with_intro=True))
    play.save(force_insert=True)
    return play


def _lock(profile: Profile) -> None:
    if not Profile.objects.select_for_update(no_key=True).filter(pk=profile.pk).first():
        raise Refused("Dieses Profil wurde inzwischen gelöscht.")


@transaction.atomic
def step(play_id: UUID, device: str | None, move: Move, *, alone: bool = False) -> Snapshot:
    """The write path of solo play. The row is locked, so two tabs take turns. `alone` excludes sagas' chapters.

    `device` must hold the play's person. It is None for a caller that has checked this.
    """
    rows = Play.objects.filter(chapter="") if alone else Play.objects.all()
    if device is not None:
        rows = rows.filter(profile__person__holdings__device=device)
    play = get_object_or_404(rows.select_for_update(of=["self"]), pk=play_id)
    case, before = play.case.open(), play.open()
    happening = move(case, before)
    if happening.state != before:
        if happening.state.step == "over" and not play.finished_at:
            happening = replace(happening, state=conclude(play, case, happening.state))
        play.is_untouched &= happening.state.but(step=before.step) == before
        play.close(happening.state)
        play.save()
        wallet.settle(play, before, happening.state)
    ends_a_day = play.finished_at and not play.chapter and DailyCase.objects.filter(case=play.case_id).exists()
    return Snapshot(play, case, happening, settings().music, daily.standing(play.profile) if ends_a_day else None)


def conclude(play: Play, case: Case, state: Investigation) -> Investigation:
    """Writes the result of the last accusation into the play, and gives the state to store with it."""
    state = state.but(earlier_stars=_earlier_stars(play, case))
    result = verdict.result(case, state)
    play.finished_at, play.solved, play.stars = timezone.now(), result.solved, result.stars
    return state


def _earlier_stars(play: Play, case: Case) -> int | None:
    """The stars of the attempt that solved this case first, 0 if its culprit was given away, and otherwise None."""
    if solved := next((other for other in _finished_attempts(play) if other.solved), None):
        return solved.stars
    return 0 if was_given_away(play, case) else None


def was_given_away(play: Play, case: Case) -> bool:
    """Whether the profile has lost this case before, after which the resolution or the epilogue named its culprit."""
    # A campaign or saga that was generated again may have another culprit.
    return any(not other.solved and other.case.open().culprit == case.culprit for other in _finished_attempts(play))


def _finished_attempts(play: Play) -> list[Play]:
    if play.is_rehearsal:
        return []
    return [other for other in profiles.finished_plays(play.profile) if other.subject == play.subject]


def finish(snapshot: Snapshot, *, solved: bool, stars: int) -> None:
    """For a case that a court has decided. Call it in the transaction of the step that returned the snapshot."""
    play, state = snapshot.play, snapshot.happening.state
    play.finished_at, play.solved, play.stars = timezone.now(), solved, stars
    play.save()
    wallet.settle(play, state, state)
