"""Anyone's words to the assembly or the court. The script answers at once, and a model may then reword it."""

from cases.script.group_talk import Round
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga import actions, proceedings
from games.detective.rules.saga_together.state import SagaState
from lobby.rules.base import Refused, SeatId


def check_round(state: SagaState, seen: int, current: int) -> None:
    """A refusal gives typed words back to whoever came second."""
    if seen != current:
        speaker = state.sitting.speaker
        who = state.sleuth(speaker).seat.name if speaker is not None else "Jemand"
        raise Refused(f"{who} war schneller. Hör erst zu, und versuch es dann noch einmal.")


def answered(state: SagaState, speaker: SeatId, talk: Round | None) -> SagaState:
    talk = talk if state.content.payer else None
    return state.sitting_with(speaker=speaker, talk=talk, talks=state.sitting.talks + 1)


def settled(state: SagaState, words: tuple[str, ...] = ()) -> SagaState:
    return state.sitting_with(progress=proceedings.settled(state.progress, words), talk=None)


def in_assembly(state: SagaState, seat: SeatId, action: actions.Address | actions.Adjourn) -> SagaState:
    episode, meeting = state.episode, state.progress.meeting
    if not (episode.hall and meeting) or meeting.is_over:
        raise Refused(NOT_NOW)
    if isinstance(action, actions.Address):
        check_round(state, action.round, meeting.round)
    progress, talk = proceedings.in_assembly(episode.hall, episode.assembly_clue, state.progress, action)
    return answered(state.sitting_with(progress=progress), seat, talk)
