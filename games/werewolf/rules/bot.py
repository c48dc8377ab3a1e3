"""A bot knows what its screen shows: its role card, the circle, and the votes of earlier days."""

from collections import Counter
from random import Random

from games.werewolf.rules.actions import Pass, Pick, Ready, WerewolfAction
from games.werewolf.rules.views.circle import Chair, Circle
from games.werewolf.rules.views.regions import RoleCard
from lobby.rules.base import SeatId, View

# Suspicion, in points. Chance adds up to one more, so that bots without a clue do not all agree.
CERTAIN = 100.0
WORTH_A_SHOT = 1.5
# About what a person keeps in mind. Bots that never forget would unmask a large pack by its votes alone.
VOTES_REMEMBERED = 2


def move(view: View, rng: Random) -> WerewolfAction | None:
    card, circle = view.get("role-card"), view.get("circle")
    if not isinstance(card, RoleCard):
        return None
    if not isinstance(circle, Circle):
        return Ready() if card.to_confirm else None
    if circle.button == "ready":
        return Ready()
    mine = [chair for chair in circle.chairs if chair.picked]
    options = [chair for chair in circle.chairs if chair.pickable and not chair.picked]
    if card.pack and circle.phase == "night":
        # Goes along with the pack, but only with a pick that is ahead, so two bots never swap for ever.
        own = max((len(chair.picked_by) + 1 for chair in mine), default=0)
        beloved = {seat for note in card.notes if note.kind == "love" for seat in note.targets}
        if ahead := [c for c in options if len(c.picked_by) >= max(own, 1) and c.id not in beloved]:
            return Pick(target=max(ahead, key=lambda chair: len(chair.picked_by)).id)
    has_passed = circle.phase != "night" and not circle.button
    if not options or len(mine) >= circle.picks or has_passed:
        return None
    suspicion = _suspicion(card, circle)
    ranked = sorted(options, key=lambda chair: -suspicion[chair.id] - rng.random())
    if circle.phase == "night":
        return Pick(target=_at_night(card, circle, ranked, suspicion, rng).id)
    least = WORTH_A_SHOT if circle.phase == "shot" else -CERTAIN / 2
    return Pick(target=ranked[0].id) if suspicion[ranked[0].id] >= least else Pass()


def _suspicion(card: RoleCard, circle: Circle) -> dict[SeatId, float]:
    roles = {chair.id: chair.role for chair in circle.chairs}
    points = dict.fromkeys(roles, 0.0)
    for ballot in card.ballots[-VOTES_REMEMBERED:]:
        for accused, _, voters, _ in ballot.rows:
            for voter in voters:
                if roles[accused]:
                    points[voter] += -1.0 if roles[accused] == "werewolf" else 0.4
                if roles[voter]:
                    points[accused] += {"seer": 1.2, "werewolf": -0.6}.get(roles[voter], 0.0)
    for note in card.notes:
        for seat in note.targets:
            if note.kind == "vision":
                points[seat] += CERTAIN if note.value else -CERTAIN
            elif note.kind == "watch":
                points[seat] += 0.8 * note.value if note.value else -CERTAIN
            elif note.kind in ("heal", "love"):
                points[seat] -= CERTAIN * 3
    for seat in (*card.pack, circle.chairs[0].id):
        points[seat] = -CERTAIN * 3
    return points


def _at_night(
    card: RoleCard, circle: Circle, ranked: list[Chair], suspicion: dict[SeatId, float], rng: Random
) -> Chair:
    me = circle.chairs[0]
    if card.role == "witch" and me.pickable:
        if victim := next((chair for chair in ranked if chair.in_focus), None):
            return victim
        return ranked[0] if suspicion[ranked[0].id] >= WORTH_A_SHOT else me
    known = Counter(seat for note in card.notes if note.kind in ("vision", "love") for seat in note.targets)
    unknown = [chair for chair in ranked if not known[chair.id]] or ranked
    if card.role == "seer":
        return unknown[0]
    # Wolves hunt whom the village trusts, and that is also whom a guard protects.
    return unknown[-1] if card.role in ("werewolf", "guard") and card.ballots else rng.choice(unknown)
