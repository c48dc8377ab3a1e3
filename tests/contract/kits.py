"""What the contract suite needs to know of each game. A registered game without a kit fails the suite."""

from collections.abc import Callable
from dataclasses import dataclass

from games.arcade.rules.tournament import Begin, Report
from games.cards.decks.starter import load_starter_deck
from games.cards.rules.actions import NextRound
from games.werewolf.rules.roles import is_wolf
from games.werewolf.rules.state import Night


@dataclass(frozen=True)
class Kit:
    table_sizes: tuple[int, ...]
    # (state, seats of the viewer, random) -> a state that differs only in what that viewer may not know
    with_other_secrets: Callable
    curate: Callable = lambda: None
    # view -> a move that bots leave to people
    human_move: Callable = lambda view: None


def other_cards(state, mine, random):
    def other(text):
        return f"anders {random.random()}"

    strangers = [answer.author for answer in state.table if answer != state.verdict]
    swapped = iter(random.sample(strangers, len(strangers)))
    table = tuple(
        answer
        if answer == state.verdict
        else answer.but(author=next(swapped), text=answer.text if position in state.revealed else other(answer.text))
        for position, answer in enumerate(state.table)
    )
    return state.but(
        players=tuple(p if p.id in mine else p.but(hand=tuple(map(other, p.hand))) for p in state.players),
        table=table,
        pile=tuple(map(other, state.pile)),
        discards=tuple(map(other, state.discards)),
        questions=tuple(map(other, state.questions)),
    )


def other_numbers(state, mine, random):
    return state.but(picks={s: pick if s in mine else random.randint(1, 9) for s, pick in state.picks.items()})


def other_roles(state, mine, random):
    """Roles go round among those whose role this viewer cannot know, and all of the night's secrets change."""
    me = next((player for player in state.players if player.id in mine), None)
    known = [p.id for p in state.players if p is me or not p.alive or (me and is_wolf(me) and is_wolf(p))]
    unknown = [player for player in state.players if player.id not in known]
    roles = iter(random.sample([player.role for player in unknown], len(unknown)))
    stranger = (unknown or state.players)[0].id
    picks = {seat: picked if seat in known else (stranger,) for seat, picked in state.phase.picks.items()}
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


def other_course(state, mine, random):
    is_running = any(entrant.seat.id in mine for entrant in state.who("playing"))
    entrants = tuple(entrant.but(goal=random.randrange(1000)) for entrant in state.entrants)
    return state.but(seed=state.seed if is_running else random.getrandbits(31), entrants=entrants)


def take_turn(view):
    if "turn" not in view or view["turn"].points:
        return None
    return Begin() if view["turn"].until is None else Report(points=10 * view["turn"].seat + 10)


KITS = {
    "arcade": Kit((2, 4), other_course, human_move=take_turn),
    "cards": Kit((3, 6), other_cards, load_starter_deck, lambda view: NextRound() if "verdict" in view else None),
    "werewolf": Kit((5, 11), other_roles),
    "toy": Kit((2, 5), other_numbers),
}
