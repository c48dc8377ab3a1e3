from games.werewolf.rules.actions import Pause
from games.werewolf.rules.roles import is_wolf
from games.werewolf.rules.state import Night
from tests.contract.kits.kit import Kit


def other_roles(state, mine, random):
    """Roles go round among those whose role this viewer cannot know, and all of the night's secrets change."""
    me = next((player for player in state.players if player.id in mine), None)
    is_ghost = me and state.settings.ghosts and not me.alive and me.id not in state.shooters
    if is_ghost or (state.narrator and state.narrator.id in mine):
        return state
    known = [p.id for p in state.players if p is me or not p.alive or (me and is_wolf(me) and is_wolf(p))]
    unknown = [player for player in state.players if player.id not in known]
    roles = iter(random.sample([player.role for player in unknown], len(unknown)))
    stranger = (unknown or state.players)[0].id
    picks = dict(state.phase.picks)
    if state.phase.kind in ("vote", "runoff"):
        picks |= {player.id: (stranger,) for player in unknown if player.id in picks}
    if state.phase.kind == "night":
        picks |= {player.id: (stranger,) for player in unknown}
    sees_victim = me and me.role == "witch" and "heal" not in me.spent
    return state.but(
        players=tuple(p if p.id in known else p.but(role=next(roles), spent=("heal",)) for p in state.players),
        lovers=(stranger,),
        log=tuple(e for e in state.log if set(e.readers) & set(mine)),
        night=Night(
            victim=state.night.victim if sees_victim else stranger,
            points={seat: points for seat, points in state.night.points.items() if seat in mine},
        ),
        phase=state.phase.but(picks=picks),
        deaths=tuple(death.but(cause="poison") for death in state.deaths[:: -1 if state.phase.kind == "dawn" else 1]),
    )


def resume(state):
    return None if state.phase.paused_at is None else Pause(paused=False)


def finished(state):
    """What has happened, and every vote that was cast, counted yet or not."""
    cast = {(ballot.day, *vote) for ballot in state.ballots for vote in ballot.votes}
    if state.phase.kind in ("vote", "runoff"):
        cast |= {(state.day, voter, whom) for voter, picked in state.phase.picks.items() for whom in picked}
    return {*state.log, *cast}


KIT = Kit((5, 11), other_roles, finished=finished, host_move=resume)
