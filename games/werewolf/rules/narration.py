"""The narrator's line for a state. It is built from public facts only."""

from collections.abc import Sequence

import regex

from common.german import listed
from games.werewolf.rules import flow, lines
from games.werewolf.rules.roles import ROLES, STEPS
from games.werewolf.rules.state import State
from lobby.rules.base import SeatId

EMOJI = regex.compile(r"(?=[\p{Extended_Pictographic}\p{Regional_Indicator}])\X")


def announced(state: State) -> list[SeatId]:
    """Whose deaths this phase tells. At dawn in seat order, because the order of dying would show the cause."""
    dead = [death.seat for death in state.deaths]
    if state.phase.kind == "dawn":
        return [player.id for player in state.players if player.id in dead]
    return dead if state.phase.kind in ("verdict", "aftermath") else []


def line(state: State) -> str:
    phase = state.phase
    if phase.paused_at is not None:
        return lines.PAUSE
    dead = announced(state)
    wordings, subjects = _wordings(state, dead)
    sentences = [
        *(f"{state.name(seat)} hat das Dorf verlassen.{_role(state, seat)}" for seat in phase.walked_out),
        wordings[phase.dice % len(wordings)].format(names=listed(map(state.name, subjects))),
        *(lines.HEARTBREAK.format(names=state.name(seat)) for seat in dead if seat not in subjects),
    ]
    return " ".join(sentences) + "".join(_role(state, seat) for seat in dead)


def spoken_line(state: State) -> str:
    """A voice would describe each emoji in a name. It may only if the name has nothing else."""
    text = line(state)
    for name in sorted((player.name for player in state.players), key=len, reverse=True):
        text = text.replace(name, EMOJI.sub("", name).strip() or name)
    return text


def _role(state: State, seat: SeatId) -> str:
    player = state.player(seat)
    return f" {player.name} war {ROLES[player.role].with_article}." if state.settings.reveal_roles else ""


def _wordings(state: State, dead: list[SeatId]) -> tuple[Sequence[str], Sequence[SeatId]]:
    match state.phase.kind:
        case "night":
            return STEPS[state.phase.step].lines, ()
        case "dawn":
            return (lines.DAWN_NONE, lines.DAWN_ONE, lines.DAWN_MANY)[min(len(dead), 2)], dead
        case "runoff":
            return lines.RUNOFF, state.candidates
        case "verdict" if gone := flow.accused_who_left(state):
            return lines.ACCUSED_LEFT, gone
        case "day":
            return lines.DAY_APART if state.settings.may_be_apart else lines.DAY, ()
        case "verdict":
            return lines.CONDEMNED if dead else lines.SPARED, dead[:1]
        case "shot":
            return lines.SHOT, state.shooters[:1]
        case "aftermath":
            return lines.HIT if dead else lines.MISSED, dead[:1]
        case "end":
            return lines.ENDINGS[state.winner or "draw"], ()
        case kind:
            plain = {"roles": lines.ROLES, "dusk": lines.DUSK, "stirring": lines.STIRRING}
            return plain.get(kind, lines.VOTE), ()
