"""Applies a player's action to a journey: in a case, in the assembly, in court or after a 3D scene."""

from collections.abc import Sequence
from functools import partial
from uuid import UUID

from cases.script.group_talk import Round
from games.detective.rules import actions as case_actions
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga import actions, court, proceedings
from games.detective.rules.saga.speech import Line
from games.detective.sagas import screens, store
from games.detective.sagas.open_journey import OpenJourney
from games.detective.solo import plays, replies
from games.detective.solo.plays import Snapshot
from games.detective.solo.replies import Reply
from lobby.rules.base import Refused

ACTION_SCENES = ("pursuit", "chase", "fight", "credits")


class JourneyPlaythrough:
    def __init__(self, journey_id: UUID, device: str, *, seen: str | None = None) -> None:
        """`seen` is the key of the screen on which the player tapped."""
        self._device, self._seen = device, seen
        self._write = partial(store.write, journey_id, device)

    def screen(self, snapshot: Snapshot | None = None, *, awaits_words: bool = False) -> str:
        """`snapshot` has what is shown only once, such as a find."""
        with self._write() as opened:
            is_current = snapshot is not None and snapshot.play.pk == opened.journey.play_id
            return screens.render(opened, snapshot if is_current else None, awaits_words=awaits_words)

    def stop_waiting(self) -> None:
        with self._write() as opened:
            opened.progress = proceedings.settled(opened.progress)
            if opened.leg.kind == "case":
                store.step_case(opened, replies.stop_waiting)

    def act(self, action: actions.JourneyAction | case_actions.DetectiveAction) -> Reply:
        with self._write() as opened:
            seen = action.screen if isinstance(action, actions.Onward | actions.Report) else self._seen
            # A second tap, or a tab that is behind: an accusation meant for one chapter must not land in the next.
            if seen not in (None, proceedings.screen_key(opened.progress)):
                talk = None
            elif isinstance(action, actions.JourneyAction):
                talk = _act(opened, action)
            else:
                return self._investigate(opened, action)
            if opened.leg.kind == "end":
                return Reply(self.screen, leave_to=opened.home_url)
            keep = partial(self._reword, proceedings.lines(opened.progress))
            return Reply(self.screen, group=talk, keep_group=keep, vet=_vetting(opened))

    def _investigate(self, opened: OpenJourney, action: case_actions.DetectiveAction) -> Reply:
        if opened.leg.kind != "case":
            raise Refused(NOT_NOW)
        if opened.goes_to_court:
            proceedings.check_before_court(opened.progress.trial, action)
        return replies.to_action(partial(store.step_case, opened), self.screen, self._device, action, _vetting(opened))

    def _reword(self, lines: tuple[Line, ...], words: Sequence[str]) -> str:
        with self._write() as opened:
            # Otherwise the player has spoken again or would not wait, perhaps in another tab.
            if proceedings.lines(opened.progress) == lines:
                opened.progress = proceedings.settled(opened.progress, words)
            return screens.render(opened)


def _vetting(opened: OpenJourney) -> replies.Vet:
    return opened.secret(opened.leg).scrub


def _act(opened: OpenJourney, action: actions.JourneyAction) -> Round | None:
    if isinstance(action, actions.Onward):
        _onward(opened)
        return None
    if isinstance(action, actions.Report):
        if opened.leg.kind in ACTION_SCENES:
            opened.progress = proceedings.with_report(opened.progress, action)
        return None
    if opened.progress.meeting:
        extra = opened.edition.extras[opened.leg.part - 1].id
        opened.progress, talk = proceedings.in_assembly(opened.hall(), extra, opened.progress, action)
        return talk
    if opened.leg.kind == "case" and opened.goes_to_court:
        return _in_court(opened, action)
    raise Refused(NOT_NOW)


def _onward(opened: OpenJourney) -> None:
    progress, trial = opened.progress, opened.progress.trial
    if progress.meeting and not progress.meeting.is_over:
        raise Refused(NOT_NOW)
    if opened.leg.kind == "case":
        snapshot, hearing = store.step_case(opened), trial.hearing
        if further := proceedings.onward_in_court(trial):
            opened.progress = progress.but(trial=further)
            return
        if hearing and hearing.outcome == "lost":
            plays.finish(snapshot, solved=False, stars=0)
        elif not snapshot.play.finished_at:
            raise Refused(NOT_NOW)
    store.advance(opened)


def _in_court(opened: OpenJourney, action: actions.JourneyAction) -> Round | None:
    snapshot, before = store.step_case(opened), opened.progress.trial
    room = opened.court(snapshot)
    trial, talk = proceedings.in_court(room, before, action)
    opened.progress = opened.progress.but(trial=trial)
    if trial != before and trial.hearing and trial.hearing.outcome == "won":
        knew = plays.was_given_away(snapshot.play, snapshot.case)
        opened.progress = opened.progress.but(trial=trial.but(knew_the_culprit=knew))
        plays.finish(snapshot, solved=True, stars=court.stars(room, opened.progress.trial))
        store.record_result(opened, snapshot)
    return talk
