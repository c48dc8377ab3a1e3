"""The result of an action: a screen at once, and perhaps a reply that a language model then gives in its place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol
from uuid import UUID

from cases.logic.case import Case
from cases.logic.kinds import puzzle_of
from cases.script.group_talk import Round
from cases.script.talk import Answer, Turn
from games.detective.rules import model_words, moves
from games.detective.rules.actions import DetectiveAction
from games.detective.rules.moves import Happening
from games.detective.rules.state import Investigation
from games.detective.solo import plays, screens
from games.detective.solo.plays import ME, Snapshot

# Strikes from a model's words what must not be told yet.
Vet = Callable[[str], str]


@dataclass(frozen=True)
class Reply:
    # Takes `awaits_words`.
    screen: Callable[..., str]
    turn: Turn | None = None
    # Stores the model's words for the turn or the resolution, and gives the screen.
    keep: Callable[[Answer], str] = str
    # The case that this action has ended, if a model may retell its ending.
    ended: Snapshot | None = None
    vet: Vet = str
    leave_to: str = ""
    # In an assembly or in court several animals speak. `keep_group` stores the words of each, and gives the screen.
    group: Round | None = None
    keep_group: Callable[[Sequence[str]], str] = str


class Playthrough(Protocol):
    """A single case or a journey, on one device."""

    def screen(self) -> str: ...
    def stop_waiting(self) -> None: ...
    def act(self, action: Any) -> Reply: ...


class CasePlaythrough:
    def __init__(self, play_id: UUID, device: str) -> None:
        self._device, self._step = device, partial(plays.step, play_id, device, alone=True)

    def screen(self) -> str:
        return screens.render(self._step(plays.look))

    def stop_waiting(self) -> None:
        self._step(stop_waiting)

    def act(self, action: DetectiveAction) -> Reply:
        return to_action(self._step, screens.render, self._device, action)


def stop_waiting(case: Case, state: Investigation) -> Happening:
    return Happening(model_words.without_waiting(state) if state.step == "investigating" else state)


def to_action(
    step: Callable[[plays.Move], Snapshot],
    draw: Callable[..., str],
    device: str,
    action: DetectiveAction,
    vet: Vet = str,
) -> Reply:
    was_over = False

    def move(case: Case, state: Investigation) -> Happening:
        nonlocal was_over
        was_over = state.step == "over"
        return moves.act(case, state, ME, action)

    snapshot = step(move)
    state, turn = snapshot.happening.state, snapshot.happening.turn
    turn = turn and model_words.briefed(snapshot.case, state, turn)

    def keep(answer: Answer) -> str:
        def reword(case: Case, now: Investigation) -> Happening:
            if not turn:
                return Happening(model_words.with_ending(now, answer.words))
            if now.talk[-1:] != state.talk[-1:]:
                # The player has asked again or would not wait, perhaps in another tab.
                return Happening(now)
            return Happening(model_words.with_answer(case, now, ME, state.talk[-1], answer)[0])

        return draw(plays.step(snapshot.play.pk, device, reword))

    is_retold = state.step == "over" and not was_over and puzzle_of(snapshot.case).needs_reading
    return Reply(partial(draw, snapshot), turn, keep, snapshot if is_retold else None, vet)
