"""Leaving, returning, and being dealt in at nightfall."""

from games.werewolf.rules.dealing import FILLER
from games.werewolf.rules.options import free_persona
from games.werewolf.rules.roles import is_wolf
from games.werewolf.rules.settings import MAX_PLAYERS
from games.werewolf.rules.state import Player, State
from lobby.rules.base import Refused, RosterChange, SeatId
from lobby.rules.chance import Rng


def has_room_for(state: State, seat: SeatId) -> bool:
    """Whoever has had a role or the narrator's book knows too much to be dealt in again."""
    known = {*(player.id for player in state.players), *(other.id for other in state.joining)}
    is_narrator = state.narrator is not None and state.narrator.id == seat
    return seat not in known and not is_narrator and len(known) < MAX_PLAYERS


def on_roster(state: State, change: RosterChange, rng: Rng) -> State:
    seat, is_here = change.seat, change.kind != "left"
    if change.kind == "admitted":
        if seat.id in (*state.newcomers, *(other.id for other in state.joining)):
            return state
        if not has_room_for(state, seat.id):
            raise Refused(f"{seat.name} kann in dieser Partie nicht mehr einsteigen.")
        state = state.but(joining=(*state.joining, seat))
        return deal_in(state, rng) if state.phase.kind == "dusk" else state
    if state.narrator and state.narrator.id == seat.id:
        return state.but(narrating=is_here, narrator_waits=False)
    for player in state.players:
        if player.id == seat.id and not player.walked_out:
            return state.with_player(player.but(present=is_here))
    return state if is_here else state.but(joining=tuple(other for other in state.joining if other.id != seat.id))


def deal_in(state: State, rng: Rng) -> State:
    for seat in state.joining:
        living = [player for player in state.living if player.present]
        wolves = sum(map(is_wolf, living))
        # Whoever has just left may yet come back, so reckon with every such wolf and with nobody else.
        would_end_it = sum(map(is_wolf, state.living)) + 1 >= len(living) - wolves
        is_drawn = rng.stream("latecomer").random() * len(living) < wolves
        player = Player(
            id=seat.id,
            name=seat.name,
            is_bot=seat.is_bot,
            persona=free_persona(seat.id, (other.persona for other in state.players)),
            role="werewolf" if is_drawn and not would_end_it else FILLER,
            came_late=True,
        )
        state = state.but(players=(*state.players, player), newcomers=(*state.newcomers, seat.id))
        state = state.noting("arrival", targets=(seat.id,), story=f"{seat.name} kam ins Dorf.")
    return state.but(joining=())
