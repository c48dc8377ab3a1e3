"""What players, the narrator and the host do within a phase."""

from games.werewolf.rules import actions, flow, latecomers, night, sheep
from games.werewolf.rules.role import HUNT, everyone
from games.werewolf.rules.roles import STEPS, is_wolf
from games.werewolf.rules.state import Player, State, Whisper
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
    # Whoever has just left stays on the ballot, or the remaining votes would be forced onto someone else.
    others = tuple(player.id for player in state.living if player.id != seat)
    if kind == "runoff":
        return tuple(other for other in others if other in state.candidates)
    return others if kind == "vote" else ()


def may_write(state: State, seat: SeatId) -> bool:
    return state.settings.whispers and state.phase.step == HUNT.key and state.is_alive(seat)


def whispers_read_by(state: State, reader: Player) -> list[Whisper]:
    authors = {player.id for player in state.players if is_wolf(player)} if is_wolf(reader) else {reader.id}
    return [whisper for whisper in state.night.whispers if whisper.author in authors]


def act(state: State, seat: SeatId, action: actions.WerewolfAction, rng: Rng, now: float) -> State:
    phase, is_narrator = state.phase, state.narrator is not None and state.narrator.id == seat
    if phase.paused_at is not None and not isinstance(action, actions.Pause | actions.Reseat | actions.NarrateAgain):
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
        case actions.Narrate() if is_narrator and state.narrating:
            return flow.advance(state, rng, now)
        case actions.NarrateAgain() if is_narrator:
            state = _retimed(state, state.but(narrating=True, narrator_waits=False), now)
        case actions.LetAppNarrate() if state.narrating or state.narrator_waits:
            state = _retimed(state, state.but(narrating=False, narrator_waits=True), now)
        case actions.Hurry() if phase.kind in MAY_BE_HURRIED and not state.narrating:
            return flow.advance(state, rng, now)
        case actions.Extend(beyond=beyond) if beyond is not None and phase.seconds > beyond:
            pass
        case actions.Extend():
            state = state.in_phase(seconds=phase.seconds + EXTENSION_SECONDS.get(phase.kind, USUAL_EXTENSION_SECONDS))
        case actions.Pause(paused=True) if not state.narrating:
            state = state.in_phase(paused_at=now if phase.paused_at is None else phase.paused_at)
        case actions.Pause(paused=False):
            state = _resume(state, now)
        case actions.Reseat() if state.newcomers and {action.one, action.other} <= {p.id for p in state.players}:
            state = _reseat(state, action)
        case _:
            raise Refused(NOT_NOW)
    return flow.settle(state, rng, now)


def _resume(state: State, now: float) -> State:
    phase = state.phase
    if phase.paused_at is None:
        return state
    return state.in_phase(paused_at=None, began=phase.began + now - phase.paused_at)


def _reseat(state: State, action: actions.Reseat) -> State:
    one, other = state.player(action.one), state.player(action.other)
    if state.players.index(one) == action.position:
        return state
    swapped = {one.id: other, other.id: one}
    return state.but(players=tuple(swapped.get(player.id, player) for player in state.players))


def _pick(state: State, seat: SeatId, target: SeatId) -> State:
    """The newest picks count, so a tap on someone else changes one's mind. Picks of leavers make way first."""
    if target not in targets(state, seat):
        raise Refused("Diese Person kannst du gerade nicht wählen.")
    phase = state.phase
    count = STEPS[phase.step].picks if phase.step else 1
    earlier = sorted((other for other in phase.picks.get(seat, ()) if other != target), key=state.is_here)
    picked = (*earlier, target)
    return state.in_phase(picks={**phase.picks, seat: picked[-count:]})


def _write(state: State, seat: SeatId, typed: str) -> State:
    text, player = names.visible(typed), state.player(seat)
    if not 0 < len(text) <= WHISPER_LENGTH:
        raise Refused(f"Schreib 1 bis {WHISPER_LENGTH} Zeichen.")
    if whispers_read_by(state, player)[-1:] == [Whisper(author=seat, text=text)]:
        return state
    if sum(whisper.author == seat for whisper in state.night.whispers) >= WHISPERS_A_NIGHT:
        raise Refused("Für heute Nacht hast du genug geschrieben.")
    state = state.in_night(whispers=(*state.night.whispers, Whisper(author=seat, text=text)))
    return state.noting(
        "words", actor=seat, story=f"{player.name} {'flüsterte' if is_wolf(player) else 'träumte'}: „{text}“"
    )


def on_roster(state: State, change: RosterChange, rng: Rng, now: float) -> State:
    return flow.settle(_retimed(state, latecomers.on_roster(state, change, rng), now), rng, now)


def _retimed(before: State, state: State, now: float) -> State:
    """The timer starts afresh when narrator and app change places, and for a latecomer who has a card to read."""
    if state.narrating != before.narrating:
        # Beside a narrator the host has no clock, so nobody could end a pause.
        return flow.with_full_time(_resume(state, now) if state.narrating else state, now)
    if state.newcomers != before.newcomers:
        return max(state, flow.with_full_time(state, now), key=lambda timed: timed.phase.seconds)
    return state
