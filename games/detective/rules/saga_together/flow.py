"""From one screen of an episode to the next."""

from collections.abc import Iterator

from cases.sagas.logic import clues
from games.detective.rules import intro, shows
from games.detective.rules import view as solo
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga import assembly, court_view, proceedings
from games.detective.rules.saga.itinerary import Leg
from games.detective.rules.saga_together import recap
from games.detective.rules.saga_together.episode import Ending, Stop
from games.detective.rules.saga_together.state import Relay, SagaState, Sitting, as_saga
from games.detective.rules.together import moves
from lobby.rules.base import Refused, RosterChange

# For the screens to load and to catch up with their music.
GRACE_SECONDS = 3.0
# In place of an actor: a long-range clue was found by the table, on another day.
NOBODY = ""


def start(state: SagaState, now: float) -> SagaState:
    """Puts a team that has just sat down at its bookmark."""
    if not (episode := state.content.episode):
        return state
    mark = episode.start
    state = state.but(
        sleuths=tuple(sleuth.but(is_briefed=True) for sleuth in state.sleuths),
        sitting=Sitting(progress=proceedings.settled(mark.progress), page=0 if episode.has_recap else None),
    )
    if mark.investigation:
        state = _with_the_clues(_resumed(state)).sitting_with(is_briefed=True, ending=mark.ending)
    return _at(state, next(_ahead(state, from_here=True), None), now)


def _resumed(state: SagaState) -> SagaState:
    """Those who are here now take up the case, and whoever was there last time has their finds again."""
    mark, seats = state.episode.start, [sleuth.seat for sleuth in state.sleuths]
    assert mark.investigation
    investigation = mark.investigation
    for actor in investigation.actors:
        investigation = investigation.moving(actor, talking_to=None)
    state = state.but(investigation=investigation, sleuths=mark.sleuths)
    for seat in seats:
        state = as_saga(moves.on_roster(state, RosterChange(kind="admitted", seat=seat)))
    return state


def _with_the_clues(state: SagaState) -> SagaState:
    if not state.episode.is_finale:
        return state
    content = state.content.but(case=clues.brought(state.case, state.carried))
    return state.but(content=content, investigation=state.investigation.learning(NOBODY, *state.carried))


def _ahead(state: SagaState, *, from_here: bool = False) -> Iterator[Stop]:
    here, is_solved = state.progress.leg.rank, state.episode.part in state.progress.solved
    for stop in state.episode.stops:
        if (stop.leg.rank > here or (from_here and stop.leg.rank == here)) and (is_solved or not stop.needs_solution):
            yield stop


def next_stop(state: SagaState) -> Stop | None:
    return next(_ahead(state), None)


def _at(state: SagaState, stop: Stop | None, now: float) -> SagaState:
    episode, state = state.episode, state.sitting_with(talk=None, speaker=None, motion=None, relay=Relay())
    if stop is None:
        # The first leg that the next episode can have.
        after = Leg(episode.part, "end" if episode.is_last else "assembly")
        return state.progress_with(leg=after, meeting=None).sitting_with(is_done=True, ends_at=None, page=None)
    meeting = state.progress.meeting if stop.leg == state.progress.leg else None
    if stop.leg.kind == "assembly" and episode.hall:
        meeting = meeting or assembly.begin(episode.hall)
    state = state.progress_with(leg=stop.leg, meeting=meeting)
    if stop.leg.kind == "case" and not state.sitting.is_briefed:
        state = _with_the_clues(state).sitting_with(is_briefed=not state.content.with_intro)
    return _timed(state, now)


def briefing(state: SagaState) -> tuple[solo.CaseView, str]:
    """What `intro.chapter_boards` needs: the case as it begins, and what a court will ask for."""
    task = court_view.view(state.court, state.progress.trial).task if state.episode.bench else ""
    return solo.view(state.case, state.investigation, state.sleuths[0].actor), task


def _timed(state: SagaState, now: float) -> SagaState:
    boards: list[intro.Board] = []
    if state.step == "intro":
        case, task = briefing(state)
        boards = intro.chapter_boards(case, state.content.soundtrack, task)
    elif state.step == "show" and isinstance(show := state.show, shows.Titles):
        boards = show.boards
    return state.sitting_with(ends_at=now + sum(board.seconds for board in boards) + GRACE_SECONDS if boards else None)


def onward(state: SagaState, now: float) -> SagaState:
    sitting, progress = state.sitting, state.progress
    if sitting.page is not None:
        is_last = sitting.page + 1 >= len(recap.pages(state))
        return _timed(state.sitting_with(page=None if is_last else sitting.page + 1), now)
    if state.step == "intro":
        return state.sitting_with(is_briefed=True, ends_at=None)
    if progress.meeting and not progress.meeting.is_over:
        raise Refused(NOT_NOW)
    if progress.leg.kind == "case":
        if trial := proceedings.onward_in_court(progress.trial):
            return state.progress_with(trial=trial).sitting_with(motion=None, talk=None, speaker=None)
        if not sitting.ending:
            raise Refused(NOT_NOW)
    return _at(state, next_stop(state), now)


def ended(state: SagaState, ending: Ending) -> SagaState:
    progress = proceedings.with_result(state.progress, state.investigation.cards(state.case), solved=ending.solved)
    finishers = tuple(sleuth.seat.id for sleuth in state.finishers)
    return state.sitting_with(progress=progress, ending=ending.but(finishers=finishers))
