"""The write path of sagas. The journey's row is locked, so two tabs take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from cases.logic.case import Case
from cases.models import SealedCase
from cases.sagas.logic import clues
from games.detective.models import Play
from games.detective.models.sagas import Journey
from games.detective.rules.saga import assembly, court, proceedings
from games.detective.rules.saga.itinerary import Leg, Progress
from games.detective.rules.state import Investigation, begin
from games.detective.sagas import showing
from games.detective.sagas.open_journey import OpenJourney
from games.detective.shop import wallet
from games.detective.solo import plays
from games.detective.solo.plays import ME, Snapshot

PLAYED = ("case", "assembly", "end")
PAY_AFTER_LOSING = wallet.SAGA_PAY // 5


@contextmanager
def write(journey_id: UUID, device: str) -> Iterator[OpenJourney]:
    """Whatever is done to `opened.progress` is stored at the end, and a refusal undoes all of it."""
    with transaction.atomic():
        locked = Journey.objects.select_for_update(of=["self"]).select_related("profile", "edition__saga")
        rows = locked.defer("edition__sealed_cases", "edition__saga__sealed_plan", "edition__saga__sealed_writings")
        journey = get_object_or_404(rows, pk=journey_id, profile__person__holdings__device=device)
        opened = OpenJourney(journey, before := journey.open())
        # The first leg may be empty, and a curator may have dropped the one that the player is at.
        if opened.leg not in opened.legs or not _has_a_screen(opened, opened.leg):
            advance(opened)
        yield opened
        if opened.progress != before:
            journey.close(opened.progress)
            journey.save()


def _has_a_screen(opened: OpenJourney, leg: Leg) -> bool:
    return leg.kind in PLAYED or showing.show(opened, leg) is not None


def next_leg(opened: OpenJourney) -> Leg:
    # A finished journey may have been moved to a longer edition.
    if opened.leg.kind == "end":
        return opened.leg
    later = (leg for leg in opened.legs if leg.rank > opened.leg.rank)
    return next((leg for leg in later if _has_a_screen(opened, leg)), opened.legs[-1])


def advance(opened: OpenJourney) -> None:
    journey, leg = opened.journey, next_leg(opened)
    opened.progress = opened.progress.but(leg=leg, meeting=None)
    match leg.kind:
        case "case":
            journey.play = _begin_case(opened)
        case "assembly":
            opened.progress = opened.progress.but(meeting=assembly.begin(opened.hall()))
        case "gift" if not journey.is_rehearsal:
            if not wallet.give(journey.traveller, f"gift/{opened.chapter_key}", opened.part(leg).gift):
                advance(opened)
        case "end":
            journey.finished_at = journey.finished_at or timezone.now()


def _begin_case(opened: OpenJourney) -> Play:
    """Each play has a case of its own, since the finale differs by what the player brings along."""
    edition = opened.edition
    carried = [card for card in (*edition.clues, *edition.extras) if card.id in opened.progress.clues]
    carried = carried if opened.is_in_finale else []
    case = clues.brought(opened.case(opened.leg.part), carried)
    state = begin(case, ME, with_intro=plays.settings().intro).learning(ME, *carried)
    return _new_play(opened, SealedCase.keep(case), state, is_untouched=opened.leg.part == 1)


def _new_play(opened: OpenJourney, case: SealedCase, state: Investigation, *, is_untouched: bool = False) -> Play:
    journey = opened.journey
    play = Play(profile=journey.traveller, case=case, chapter=opened.chapter_key, is_untouched=is_untouched)
    play.is_rehearsal, play.teaches = journey.is_rehearsal, plays.is_beginner(journey.traveller, case.kind)
    play.close(state)
    play.save(force_insert=True)
    return play


def return_to_finale(journey: Journey, lost: Journey) -> None:
    """Puts a new journey at the finale with the clues of a lost one, or before the court with its whole notebook.

    It stays at its start if the saga has been made anew with another finale.
    """
    opened, before, play = OpenJourney(journey, Progress()), lost.open(), lost.play
    if not play or play.case.open().but(cards=(), story_object=None) != opened.edition_row.cases()[-1].but(cards=()):
        return
    last, state = len(opened.edition.parts), play.open()
    opened.progress = Progress(leg=Leg(last, "bridge"), clues=before.clues, noticed=before.noticed)
    if opened.goes_to_court and before.trial.hearing:
        opened.progress = opened.progress.but(leg=Leg(last, "case"))
        journey.play = _new_play(opened, play.case, state)
        opened.progress = opened.progress.but(trial=court.retry(opened.court(step_case(opened)), before.trial))
    journey.close(opened.progress)
    journey.save()


def step_case(opened: OpenJourney, move: plays.Move = plays.look) -> Snapshot:
    """Applies a move to the journey's current case."""
    assert opened.journey.play_id, "Arriving at a case begins it."
    snapshot = plays.step(opened.journey.play_id, None, move)
    if snapshot.play.finished_at:
        record_result(opened, snapshot)
    return snapshot


def record_result(opened: OpenJourney, snapshot: Snapshot) -> None:
    """Notes a finished case's clues and result, and pays for a solved finale. Doing it again changes nothing."""
    progress, play = opened.progress, snapshot.play
    opened.progress = proceedings.with_result(
        progress, snapshot.happening.state.cards(snapshot.case), solved=play.solved
    )
    if opened.is_in_finale and opened.progress.solved != progress.solved and not play.is_rehearsal:
        pay_for_saga(play, snapshot.case, opened.edition_row.saga_id)


def pay_for_saga(finale: Play, case: Case, saga: UUID) -> None:
    amount = PAY_AFTER_LOSING if plays.was_given_away(finale, case) else wallet.SAGA_PAY
    wallet.pay(finale.profile, f"saga/{saga}", amount, play=finale)
