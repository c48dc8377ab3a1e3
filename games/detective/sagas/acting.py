"""One action on a journey."""

from functools import partial
from uuid import UUID

from cases.script.talk import Turn
from games.detective.rules import actions as case_actions
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga import actions, assembly, court, scenes
from games.detective.rules.saga.speech import Line
from games.detective.sagas import screens, travelling
from games.detective.sagas.trip import Trip
from games.detective.solo import plays, replies
from games.detective.solo.plays import Snapshot
from games.detective.solo.replies import Reply
from lobby.rules.base import Refused

ACTION_SCENES = ("pursuit", "chase", "fight", "credits")


class JourneyPlaythrough:
    def __init__(self, journey_id: UUID, device: str, *, seen: str | None = None) -> None:
        """`seen` is the key of the screen on which the player tapped."""
        self._device, self._seen = device, seen
        self._underway = partial(travelling.underway, journey_id, device)

    def screen(self, snapshot: Snapshot | None = None, *, awaits_words: bool = False) -> str:
        """`moment` has what is shown only once, such as a find."""
        with self._underway() as trip:
            is_current = snapshot is not None and snapshot.play.pk == trip.journey.play_id
            return screens.render(trip, snapshot if is_current else None, awaits_words=awaits_words)

    def is_talking(self) -> bool:
        with self._underway() as trip:
            return trip.leg.kind == "case" and travelling.at_work(trip).is_talking

    def act(self, action: actions.JourneyAction | case_actions.DetectiveAction) -> Reply:
        with self._underway() as trip:
            seen = action.screen if isinstance(action, actions.Onward | actions.Report) else self._seen
            # A second tap, or a tab that is behind: an accusation meant for one chapter must not land in the next.
            if seen not in (None, screens.key(trip)):
                turn = None
            elif isinstance(action, actions.JourneyAction):
                turn = _act(trip, action)
            else:
                return self._investigate(trip, action)
            if trip.leg.kind == "end":
                return Reply(self.screen, leave_to=trip.home_url)
            return Reply(self.screen, turn, partial(self._reword, _lines(trip)), vet=_vetting(trip))

    def _investigate(self, trip: Trip, action: case_actions.DetectiveAction) -> Reply:
        in_court = trip.progress.trial.hearing and not isinstance(action, case_actions.Mark)
        if trip.leg.kind != "case" or in_court or (trip.goes_to_court and isinstance(action, case_actions.Accuse)):
            raise Refused(NOT_NOW)
        # They could name an animal whose charge was dismissed, or take the last attempt.
        if isinstance(action, case_actions.Use) and action.effect == "prints" and trip.progress.trial.failed_ever:
            raise Refused("Das Verfahren läuft schon. Für Fingerabdrücke ist es jetzt zu spät.")
        return replies.to_action(partial(travelling.at_work, trip), self.screen, self._device, action, _vetting(trip))

    def _reword(self, lines: tuple[Line, ...], words: str) -> str:
        with self._underway() as trip:
            progress, voiced = trip.progress, tuple(line.but(text=words) if line.is_free else line for line in lines)
            if words and _lines(trip) == lines and progress.meeting:
                trip.progress = progress.but(meeting=progress.meeting.but(lines=voiced))
            elif words and _lines(trip) == lines and (hearing := progress.trial.hearing):
                trip.progress = progress.but(trial=progress.trial.but(hearing=hearing.but(lines=voiced)))
            return screens.render(trip)


def _lines(trip: Trip) -> tuple[Line, ...]:
    spoken = trip.progress.meeting or trip.progress.trial.hearing
    return spoken.lines if spoken else ()


def _vetting(trip: Trip) -> replies.Vet:
    return trip.secret(trip.leg).scrub


def _act(trip: Trip, action: actions.JourneyAction) -> Turn | None:
    if isinstance(action, actions.Onward):
        _onward(trip)
        return None
    if isinstance(action, actions.Report):
        if trip.leg.kind in ACTION_SCENES:
            result = scenes.reported(trip.progress.scene, action)
            trip.progress = trip.progress.but(scenes={**trip.progress.scenes, trip.leg.key: result})
        return None
    if meeting := trip.progress.meeting:
        return _in_assembly(trip, meeting, action)
    if trip.leg.kind == "case" and trip.goes_to_court:
        return _in_court(trip, action)
    raise Refused(NOT_NOW)


def _onward(trip: Trip) -> None:
    progress, trial = trip.progress, trip.progress.trial
    if progress.meeting and not progress.meeting.is_over:
        raise Refused(NOT_NOW)
    if trip.leg.kind == "case":
        snapshot, hearing = travelling.at_work(trip), trial.hearing
        if hearing and not trial.has_judge_entered:
            trip.progress = progress.but(trial=trial.but(has_judge_entered=True))
            return
        if hearing and hearing.outcome == "failed":
            trip.progress = progress.but(trial=trial.but(hearing=None))
            return
        if hearing and hearing.outcome == "lost":
            plays.finish(snapshot, solved=False, stars=0)
        elif not snapshot.play.finished_at:
            raise Refused(NOT_NOW)
    travelling.go_on(trip)


def _in_assembly(trip: Trip, meeting: assembly.Meeting, action: actions.JourneyAction) -> Turn | None:
    match action:
        case actions.Address():
            meeting, turn = assembly.address(trip.hall(), meeting, action)
        case actions.Adjourn():
            meeting, turn = meeting if meeting.is_over else assembly.close(trip.hall(), meeting), None
        case _:
            raise Refused(NOT_NOW)
    extra = [trip.edition.extras[trip.leg.part - 1].id] if meeting.has_yielded else []
    trip.progress = trip.progress.but(meeting=meeting, clues=tuple(dict.fromkeys([*trip.progress.clues, *extra])))
    return turn


def _in_court(trip: Trip, action: actions.JourneyAction) -> Turn | None:
    snapshot, before = travelling.at_work(trip), trip.progress.trial
    room = trip.court(snapshot)
    match action:
        case actions.Charge() if snapshot.happening.state.step == "investigating":
            trial = court.charge(room, before, action)
        case actions.Present():
            trial = court.present(room, before, action)
        case actions.Adjourn():
            trial = court.withdraw(room, before)
        case actions.Retry():
            trial = court.retry(room, before)
        case _:
            raise Refused(NOT_NOW)
    trip.progress = trip.progress.but(trial=trial)
    if not trial.hearing or trial == before:
        return None
    if trial.hearing.outcome == "won":
        knew = plays.was_given_away(snapshot.play, snapshot.case)
        trip.progress = trip.progress.but(trial=trial.but(knew_the_culprit=knew))
        plays.finish(snapshot, solved=True, stars=court.stars(room, trip.progress.trial))
        travelling.take_stock(trip, snapshot)
    return court.turn(room, trial.hearing) if trial.has_judge_entered else None
