"""What players, the narrator and the host do within a phase."""

from games.werewolf.rules import actions, flow, latecomers, night, sheep
from games.werewolf.rules.role import HUNT, everyone, everyone_but
from games.werewolf.rules.roles import STEPS, is_wolf
from games.werewolf.rules.state import State, Whisper
from lobby.rules import names
from lobby.rules.base import Refused, RosterChange, SeatId
from lobby.rules.chance import Rng

EXTENSION_SECONDS = {"day": 60}
USUAL_EXTENSION_SECONDS = 20
# Cutting a night step short would rob those who act in it, and a vote or a shot those who have yet to decide.
MAY_BE_HURRIED = ("roles", "dusk", "dawn", "day", "verdict", "aftermath")
WHISPER_LENGTH = 80
WHISPERS_A_NIGHT = 12
NOT_NOW = "Das geht gerade nicht."


def targets(state: State, seat: SeatId) -> tuple[SeatId, ...]:
    """Whom this player may tap on the circle now."""
    kind = state.phase.kind
    if kind == "shot":
        return everyone(state) if seat == state.shooters[0] else ()
    if not state.is_alive(seat):
        return ()
    if kind == "night":
        return night.task(state, state.player(seat)).targets
    if kind == "runoff":
        return tuple(other for other in everyone_but(state, seat) if other in state.candidates)
    return everyone_but(state, seat) if kind == "vote" else ()


def may_write(state: State, seat: SeatId) -> bool:
    return state.settings.whispers and state.phase.step == HUNT.key and state.is_alive(seat)


def act(state: State, seat: SeatId, action: actions.WerewolfAction, rng: Rng, now: float) -> State:
    phase = state.phase
    if phase.paused_at is not None and not isinstance(action, actions.Pause | actions.Reseat):
        raise Refused("Das Spiel macht gerade Pause.")
    match action:
        case actions.Ready() if phase.kind in ("roles", "dusk") and state.is_alive(seat):
            state = state.in_phase(picks={**phase.picks, seat: ()})
        case actions.Pick():
            state = _pick(state, seat, action.target)
        case actions.Pass() if phase.kind != "night" and targets(state, seat):
            state = state.in_phase(picks={**phase.picks, seat: ()})
        case actions.CatchSheep() if phase.kind == "night" and state.is_alive(seat):
            state = sheep.catch(state, seat, action.sheep, now)
        case actions.Write() if may_write(state, seat):
            state = _write(state, seat, action.text)
        case actions.Narrate() if state.narrator and state.narrator.id == seat:
            return flow.advance(state, rng, now)
        case actions.Hurry() if phase.kind in MAY_BE_HURRIED and not state.narrating:
            return flow.advance(state, rng, now)
        case actions.Extend():
            state = state.in_phase(seconds=phase.seconds + EXTENSION_SECONDS.get(phase.kind, USUAL_EXTENSION_SECONDS))
        case actions.Pause(paused=True):
            state = state.in_phase(paused_at=now if phase.paused_at is None else phase.paused_at)
        case actions.Pause(paused=False):
            state = _resume(state, now)
        case actions.Reseat() if state.newcomers and {action.one, action.other} <= {p.id for p in state.players}:
            swapped = {action.one: state.player(action.other), action.other: state.player(action.one)}
            state = state.but(players=tuple(swapped.get(player.id, player) for player in state.players))
        case _:
            raise Refused(NOT_NOW)
    return flow.settle(state, rng, now)


def _resume(state: State, now: float) -> State:
    phase = state.phase
    if phase.paused_at is None:
        return state
    return state.in_phase(paused_at=None, began=phase.began + now - phase.paused_at)


def _pick(state: State, seat: SeatId, target: SeatId) -> State:
    """The newest picks count, so a tap on someone else changes one's mind."""
    if target not in targets(state, seat):
        raise Refused("Diese Person kannst du gerade nicht wählen.")
    phase = state.phase
    count = STEPS[phase.step].picks if phase.step else 1
    picked = (*(earlier for earlier in phase.picks.get(seat, ()) if earlier != target), target)
    return state.in_phase(picks={**phase.picks, seat: picked[-count:]})


def _write(state: State, seat: SeatId, typed: str) -> State:
    text, player = names.visible(typed), state.player(seat)
    if not 0 < len(text) <= WHISPER_LENGTH:
        raise Refused(f"Schreib 1 bis {WHISPER_LENGTH} Zeichen.")
    if sum(whisper.author == seat for whisper in state.night.whispers) >= WHISPERS_A_NIGHT:
        raise Refused("Für heute Nacht hast du genug geschrieben.")
    state = state.in_night(whispers=(*state.night.whispers, Whisper(author=seat, text=text)))
    return state.noting(
        "words", actor=seat, story=f"{player.name} {'flüsterte' if is_wolf(player) else 'träumte'}: „{text}“"
    )


def on_roster(state: State, change: RosterChange, rng: Rng, now: float) -> State:
    before, state = state, latecomers.on_roster(state, change, rng)
    if state.narrating != before.narrating:
        # The app takes over from the narrator, or hands back, with a full timer.
        # Beside a narrator the host has no clock, so nobody could end a pause.
        state = _resume(state, now) if state.narrating else state
        phase = state.phase
        elapsed = (now if phase.paused_at is None else phase.paused_at) - phase.began
        state = state.in_phase(seconds=elapsed + flow.length(state, phase.kind, phase.step))
    return flow.settle(state, rng, now)
