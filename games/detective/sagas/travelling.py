"""The one write path of a journey. Its row is locked, so two tabs take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from cases.models import SealedCase
from cases.sagas.logic import clues
from games.detective.models import Play
from games.detective.models.sagas import Journey
from games.detective.rules.saga import assembly, court
from games.detective.rules.saga.itinerary import Leg, Progress
from games.detective.rules.state import Investigation, begin
from games.detective.sagas import showing
from games.detective.sagas.trip import Trip
from games.detective.shop import wallet
from games.detective.solo import plays
from games.detective.solo.plays import ME, Snapshot

PLAYED = ("case", "assembly", "end")
PAY_AFTER_LOSING = wallet.SAGA_PAY // 5


@contextmanager
def underway(journey_id: UUID, device: str) -> Iterator[Trip]:
    """Whatever is done to `trip.progress` is stored at the end, and a refusal undoes all of it."""
    with transaction.atomic():
        locked = Journey.objects.select_for_update(of=["self"]).select_related("profile", "edition__saga")
        rows = locked.defer("edition__sealed_cases", "edition__saga__sealed_plan", "edition__saga__sealed_writings")
        journey = get_object_or_404(rows, pk=journey_id, profile__device=device)
        trip = Trip(journey, before := journey.open())
        # The first leg may be empty, and a curator may have dropped the one that the player is at.
        if trip.leg not in trip.legs or not _has_a_screen(trip, trip.leg):
            go_on(trip)
        yield trip
        if trip.progress != before:
            journey.close(trip.progress)
            journey.save()


def _has_a_screen(trip: Trip, leg: Leg) -> bool:
    return leg.kind in PLAYED or showing.show(trip, leg) is not None


def following(trip: Trip) -> Leg:
    # A finished journey may have been moved to a longer edition.
    if trip.leg.kind == "end":
        return trip.leg
    later = (leg for leg in trip.legs if leg.rank > trip.leg.rank)
    return next((leg for leg in later if _has_a_screen(trip, leg)), trip.legs[-1])


def go_on(trip: Trip) -> None:
    journey, leg = trip.journey, following(trip)
    trip.progress = trip.progress.but(leg=leg, meeting=None)
    match leg.kind:
        case "case":
            journey.play = _begin_case(trip)
        case "assembly":
            trip.progress = trip.progress.but(meeting=assembly.begin(trip.hall()))
        case "gift" if not journey.is_rehearsal:
            if not wallet.give(journey.profile, f"gift/{_chapter_key(trip)}", trip.part(leg).gift):
                go_on(trip)
        case "end":
            journey.finished_at = journey.finished_at or timezone.now()


def _chapter_key(trip: Trip) -> str:
    """The same when the saga is made anew, even with more chapters."""
    return f"{trip.edition_row.saga_id}/{'finale' if trip.is_in_finale else trip.leg.part}"


def _begin_case(trip: Trip) -> Play:
    """Each play has a case of its own, since the finale differs by what the player brings along."""
    edition = trip.edition
    case = trip.edition_row.cases()[trip.leg.part - 1]
    carried = [card for card in (*edition.clues, *edition.extras) if card.id in trip.progress.clues]
    carried = carried if trip.is_in_finale else []
    case = clues.brought(case, carried)
    state = begin(case, ME, with_intro=plays.settings().intro).learning(ME, *carried)
    return _new_play(trip, SealedCase.keep(case), state, is_untouched=trip.leg.part == 1)


def _new_play(trip: Trip, case: SealedCase, state: Investigation, *, is_untouched: bool = False) -> Play:
    journey = trip.journey
    play = Play(profile=journey.profile, case=case, chapter=_chapter_key(trip), is_untouched=is_untouched)
    play.is_rehearsal, play.teaches = journey.is_rehearsal, plays.is_beginner(journey.profile)
    play.close(state)
    play.save(force_insert=True)
    return play


def return_to_finale(journey: Journey, lost: Journey) -> None:
    """Puts a new journey at the finale with the clues of a lost one, or before the court with its whole notebook.

    It stays at its start if the saga has been made anew with another finale.
    """
    trip, before, play = Trip(journey, Progress()), lost.open(), lost.play
    if not play or play.case.open().but(cards=()) != trip.edition_row.cases()[-1].but(cards=()):
        return
    last, state = len(trip.edition.parts), play.open()
    trip.progress = Progress(leg=Leg(last, "bridge"), clues=before.clues)
    if trip.goes_to_court and before.trial.hearing:
        trip.progress = trip.progress.but(leg=Leg(last, "case"))
        journey.play = _new_play(trip, play.case, state)
        trip.progress = trip.progress.but(trial=court.retry(trip.court(at_work(trip)), before.trial))
    journey.close(trip.progress)
    journey.save()


def at_work(trip: Trip, move: plays.Move = plays.look) -> Snapshot:
    """A step in the case that the journey is at."""
    assert trip.journey.play_id, "Arriving at a case begins it."
    snapshot = plays.step(trip.journey.play_id, trip.journey.profile.device, move)
    if snapshot.play.finished_at:
        take_stock(trip, snapshot)
    return snapshot


def take_stock(trip: Trip, snapshot: Snapshot) -> None:
    """Of a finished case. Doing it again changes nothing."""
    progress, play = trip.progress, snapshot.play
    found = [card.lasting for card in snapshot.happening.state.cards(snapshot.case) if card.lasting]
    solved = [trip.leg.part] if play.solved else []
    trip.progress = progress.but(
        clues=tuple(dict.fromkeys([*progress.clues, *found])), solved=tuple(dict.fromkeys([*progress.solved, *solved]))
    )
    if trip.is_in_finale and trip.progress.solved != progress.solved and not play.is_rehearsal:
        amount = PAY_AFTER_LOSING if plays.was_given_away(play, snapshot.case) else wallet.SAGA_PAY
        wallet.pay(play.profile, f"saga/{trip.edition_row.saga_id}", amount, play=play)
