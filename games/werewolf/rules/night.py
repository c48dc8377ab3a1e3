"""The steps of a night, and what they add up to."""

from games.werewolf.rules import lines
from games.werewolf.rules.role import Step, Task, everyone_but
from games.werewolf.rules.roles import ROLES, STEPS
from games.werewolf.rules.state import Death, Player, State
from lobby.rules.chance import Rng


def steps(state: State) -> list[Step]:
    """They follow from the deal alone, so that no step's absence tells who has died."""
    dealt = {step for key in state.deal for step in ROLES[key].steps}
    return [step for step in STEPS.values() if step in dealt and (state.day == 1 or not step.first_night_only)]


def real_task(state: State, player: Player) -> Task | None:
    """None for someone who only dreams in this step."""
    role, step = ROLES[player.role], STEPS[state.phase.step]
    return role.task(state, player, step) if step in role.steps else None


def task(state: State, player: Player) -> Task:
    two = STEPS[state.phase.step].picks == 2
    text = "Von welchen zwei träumst du gerade?" if two else "Von wem träumst du gerade?"
    return real_task(state, player) or Task("Dein Traum", text, everyone_but(state, player.id))


def resolve_step(state: State, rng: Rng) -> State:
    """What someone picked before they left counts, but chance picks nothing for them."""
    step, picks = STEPS[state.phase.step], state.phase.picks
    taking_part = (p for p in state.living if p.present or len(picks.get(p.id, ())) == step.picks)
    busy = [player for player in taking_part if real_task(state, player)]
    dreams = {seat: picked[-1] for seat, picked in picks.items() if all(player.id != seat for player in busy)}
    state = state.in_night(dreams={**state.night.dreams, **dreams})
    for role in ROLES.values():
        if holders := [player for player in busy if player.role == role.key]:
            state = role.resolve(state, step, holders, picks, rng.stream(f"role/{role.key}"))
    return state


def threatens_anyone(state: State) -> bool:
    night = state.night
    return any(map(state.is_alive, (night.victim, *(death.seat for death in night.doomed))))


def daybreak(state: State, rng: Rng) -> State:
    """Settles the attack and gives everyone something to read. Nobody dies before dawn."""
    state = _settle_attack(state)
    for player in state.living:
        state = ROLES[player.role].at_daybreak(state, player)
    informed = {reader for entry in state.log if entry.day == state.day for reader in entry.readers}
    dice = rng.stream("dreams")
    for player in state.living:
        # Drawn for everyone, so that one player's dream does not depend on who else has news.
        dream = dice.choice(lines.DREAMS)
        if player.id not in informed:
            about = state.night.dreams.get(player.id)
            note = dream.format(state.name(about) if about else "ein Schaf")
            state = state.noting("dream", note=f"Im Traum {note}", readers=(player.id,))
    return state


def _settle_attack(state: State) -> State:
    night = state.night
    if night.victim is None or not state.is_alive(night.victim) or night.victim in night.guarded + night.healed:
        return state
    victim = state.player(night.victim)
    if survived := ROLES[victim.role].when_attacked(state, victim):
        return survived
    return state.in_night(doomed=(Death(seat=victim.id, cause="wolves"), *night.doomed))
