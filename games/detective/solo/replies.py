"""The result of an action: a screen at once, and perhaps a reply that a language model then rewords."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol
from uuid import UUID

from cases.logic.case import Case
from cases.script.talk import Turn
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
    # Stores the model's words for the turn or the resolution, and gives the screen. With "" the scripted ones stay.
    keep: Callable[[str], str] = str
    # The case that this action has ended.
    ended: Snapshot | None = None
    vet: Vet = str
    leave_to: str = ""


class Playthrough(Protocol):
    """A single case or a journey, on one device."""

    def screen(self) -> str: ...
    def is_talking(self) -> bool: ...
    def act(self, action: Any) -> Reply: ...


class CasePlaythrough:
    def __init__(self, play_id: UUID, device: str) -> None:
        self._device, self._step = device, partial(plays.step, play_id, device, alone=True)

    def screen(self) -> str:
        return screens.render(self._step(plays.look))

    def is_talking(self) -> bool:
        return self._step(plays.look).is_talking

    def act(self, action: DetectiveAction) -> Reply:
        return to_action(self._step, screens.render, self._device, action)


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

    def keep(words: str) -> str:
        def reword(case: Case, now: Investigation) -> Happening:
            if turn:
                return Happening(model_words.with_reply(now, state.talk[-1], words)[0])
            return Happening(model_words.with_ending(now, words))

        return draw(plays.step(snapshot.play.pk, device, reword))

    return Reply(partial(draw, snapshot), turn, keep, snapshot if state.step == "over" and not was_over else None, vet)
