"""Dying, what follows from it, and who has won."""

from collections.abc import Iterable

from games.werewolf.rules.roles import ROLES, is_wolf
from games.werewolf.rules.state import Cause, Death, State, Winner
from lobby.rules.base import SeatId

STORIES: dict[Cause, str] = {
    "wolves": "{} fiel den Wölfen zum Opfer.",
    "poison": "{} starb am Gift.",
    "vote": "Das Dorf verurteilte {}.",
    "shot": "Der letzte Schuss traf {}.",
    "heartbreak": "{} starb an gebrochenem Herzen.",
    "left": "{} verließ das Dorf.",
}


def kill(state: State, deaths: Iterable[Death]) -> State:
    """Applies these deaths and the heartbreak they cause, and lines up last shots."""
    pending, applied = list(deaths), []
    for death in pending:
        player = state.player(death.seat)
        if not state.is_here(player.id):
            continue
        applied.append(death)
        state = state.with_player(player.but(alive=False))
        story = STORIES[death.cause].format(player.name)
        state = state.noting("death", targets=(player.id,), cause=death.cause, story=story)
        if ROLES[player.role].shoots_when_dying:
            state = state.but(shooters=(*state.shooters, player.id))
        if player.id in state.lovers:
            pending += [Death(seat=lover, cause="heartbreak") for lover in state.lovers]
    return state.but(deaths=tuple(applied))


def shoot(state: State) -> State:
    """Ends the first shooter's turn. A shot that he has confirmed falls even if he has left since."""
    shooter = state.shooters[0]
    aimed_at, hit = state.phase.picks.get(shooter, ()), state.picks_of(shooter)
    state = state.but(shooters=state.shooters[1:]).noting("shot", actor=shooter, targets=aimed_at, value=len(hit))
    return kill(state, [Death(seat=seat, cause="shot") for seat in hit])


def shooters_here(state: State) -> tuple[SeatId, ...]:
    return tuple(seat for seat in state.shooters if state.player(seat).present)


def remove_leavers(state: State) -> tuple[State, tuple[SeatId, ...]]:
    """They go with no shot and no heartbreak."""
    leavers = [player for player in state.living if not player.present]
    for player in leavers:
        state = state.with_player(player.but(alive=False, walked_out=True))
        state = state.noting("death", targets=(player.id,), cause="left", story=STORIES["left"].format(player.name))
    return state.but(shooters=shooters_here(state)), tuple(player.id for player in leavers)


def winner(state: State) -> Winner | None:
    living = state.living
    wolves = sum(map(is_wolf, living))
    if not living:
        return "draw"
    if wolves == 1 and {player.id for player in living} == set(state.lovers):
        return "lovers"
    if not wolves:
        return "village"
    return "wolves" if wolves * 2 >= len(living) else None


def winners(state: State) -> tuple[SeatId, ...]:
    """The dead win with their side; whoever walked out does not."""
    if state.winner == "lovers":
        return state.lovers
    return tuple(p.id for p in state.players if ROLES[p.role].side == state.winner and not p.walked_out)
