"""The table, seen from one's own seat, and the words in its middle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from common.german import listed
from games.werewolf.rules import flow, moves, night, story
from games.werewolf.rules.role import Task
from games.werewolf.rules.roles import ROLES, STEPS, is_wolf
from games.werewolf.rules.state import Player, State
from games.werewolf.rules.views.sight import Sight
from lobby.rules.base import Region, SeatId

T = TypeVar("T")
MOST_NAMES_LISTED = 3
RESEAT_HINT = "Sitzen alle richtig? Tippe zwei an, um sie zu tauschen."


class Chair(NamedTuple):
    id: SeatId
    name: str
    persona: str
    is_me: bool = False
    alive: bool = True
    is_away: bool = False
    # Has left the room, and is out when the phase changes.
    is_leaving: bool = False
    # In the seating order of a match, which is the same for every viewer.
    position: int | None = None
    role: str = ""
    role_name: str = ""
    is_done: bool = False
    sheep: int | None = None
    pickable: bool = False
    picked: bool = False
    in_focus: bool = False
    in_pack: bool = False
    picked_by: tuple[str, ...] = ()


@dataclass(frozen=True)
class Circle(Region):
    template = "werewolf/regions/circle.html"
    # Clockwise, beginning with the viewer.
    chairs: tuple[Chair, ...]
    phase: str
    title: str
    text: str
    choice: str = ""
    picks: int = 1
    # Where two taps swap two seats, whom that request goes to.
    swaps: Literal["", "room", "match"] = ""
    button: Literal["", "ready", "abstain", "lower_gun"] = ""


def from_position(position: int, seats: Sequence[T]) -> list[T]:
    return [*seats[position:], *seats[:position]]


def circle(state: State, sight: Sight) -> Circle:
    me, phase = sight.me, state.phase
    kind = phase.kind
    task = night.task(state, me) if me and me.alive and kind == "night" else None
    targets = moves.targets(state, me.id) if me and phase.paused_at is None else ()
    picked = state.picks_of(me.id) if me else ()
    watched = task.watched if task else ()
    shows_done = kind in ("roles", "dusk", "vote", "runoff") or (kind == "night" and sight.narrates)
    pending = awaited(state)
    chairs = []
    for position, player in from_position(state.players.index(me) if me else 0, list(enumerate(state.players))):
        shows_role = sight.knows_role(state, player)
        chairs.append(
            Chair(
                id=player.id,
                name=player.name,
                persona=player.persona,
                is_me=player is me,
                alive=player.alive,
                is_away=player.id in sight.viewer.away,
                is_leaving=player.alive and not player.present,
                position=position,
                role=player.role if shows_role else "",
                role_name=ROLES[player.role].name if shows_role else "",
                is_done=shows_done and player.id in phase.picks and player.id not in pending,
                sheep=player.dream_points if kind == "day" and player.alive and not player.is_bot else None,
                pickable=player.id in targets,
                picked=player.id in picked,
                in_focus=player.id in state.candidates if kind == "runoff" else bool(task and task.focus == player.id),
                in_pack=bool(task and me and is_wolf(me) and is_wolf(player) and player is not me),
                picked_by=tuple(state.name(who) for who, whom in watched if whom == player.id),
            )
        )
    title, text = _words(state, me, task)
    picks = STEPS[phase.step].picks if phase.step else 1
    may_reseat = sight.viewer.moderates and bool(state.newcomers)
    return Circle(
        chairs=tuple(chairs),
        phase=kind,
        title=title,
        text=text,
        choice=RESEAT_HINT if may_reseat else _choice(state, me, picked, picks if targets else 0),
        picks=picks,
        swaps="match" if may_reseat else "",
        button=_button(state, me),
    )


def _button(state: State, me: Player | None) -> Literal["", "ready", "abstain", "lower_gun"]:
    phase = state.phase
    if me is None or phase.paused_at is not None or phase.picks.get(me.id) == ():
        return ""
    if phase.kind == "dusk" and me.alive:
        return "ready"
    if phase.kind in ("vote", "runoff", "shot") and moves.targets(state, me.id):
        return "lower_gun" if phase.kind == "shot" else "abstain"
    return ""


def _choice(state: State, me: Player | None, picked: Sequence[SeatId], asked_for: int) -> str:
    """What the viewer has picked, or else how to."""
    is_vote = state.phase.kind in ("vote", "runoff")
    if me and asked_for and (gone := [seat for seat in state.phase.picks.get(me.id, ()) if seat not in picked]):
        return f"{listed(map(state.name, gone))} {'ist' if len(gone) == 1 else 'sind'} fort. Wähle neu."
    if names := listed(map(state.name, picked)):
        return f"Du stimmst gegen {names}." if is_vote else names
    if me is None and state.joining:
        verb = "steigt" if len(state.joining) == 1 else "steigen"
        return f"{listed(seat.name for seat in state.joining)} {verb} ein, sobald es Nacht wird."
    if me and state.phase.picks.get(me.id) == ():
        return "Du enthältst dich." if is_vote else ""
    return ("", "Tippe auf eine Figur.", "Tippe auf zwei Figuren.")[asked_for]


def awaited(state: State) -> list[SeatId]:
    """At night, which only a narrator is told, dreamers count too: a step cut short for them would expose the rest."""
    phase = state.phase
    if phase.kind != "night":
        return flow.awaited(state)
    return [p.id for p in state.living if p.present and len(state.picks_of(p.id)) < STEPS[phase.step].picks]


def waiting_for(state: State) -> str:
    names = [state.name(seat) for seat in awaited(state)]
    if not names:
        return "Gleich geht es weiter."
    if len(names) > MOST_NAMES_LISTED:
        names = [*names[: MOST_NAMES_LISTED - 1], f"{len(names) - MOST_NAMES_LISTED + 1} weitere"]
    return f"Warten auf {listed(names)} …"


def _words(state: State, me: Player | None, task: Task | None) -> tuple[str, str]:
    kind = state.phase.kind
    alive = me is not None and me.alive
    living, everyone = len(state.living), len(state.players)
    count = f"Alle {everyone} leben noch." if living == everyone else f"{living} von {everyone} leben noch."
    if state.phase.paused_at is not None:
        return "Pause", "Die Uhr steht, bis der Host weitermacht."
    if task:
        return task.title, task.text
    if kind == "shot":
        if me and me.id == state.shooters[0]:
            return "Dein letzter Schuss", "Wen nimmst du mit?"
        return "Ein letzter Schuss", waiting_for(state)
    if me and not alive:
        return "Du bist tot", "Schau zu und verrate nichts." if kind != "day" else f"Psst! {count}"
    if me and kind == "stirring":
        notes = [story.note(state, e) for e in state.log if e.day == state.day and me.id in e.readers]
        return "Deine Nacht", " ".join(notes)
    if kind in ("roles", "dusk"):
        is_asked = me is not None and me.id not in state.phase.picks
        return (
            "Es wird Nacht" if kind == "dusk" else "Die Rollen",
            "Ton an, und lass niemanden mitlesen." if is_asked else waiting_for(state),
        )
    if kind in ("vote", "runoff"):
        is_asked = me is not None and me.id not in state.phase.picks
        return "Deine Stimme" if me else "Abstimmung", "Wen willst du verurteilen?" if is_asked else waiting_for(state)
    if kind in ("night", "stirring"):
        return "Das Dorf schläft", count
    return "Du lebst" if alive else "Das Dorf", count
