from games.arcade.rules.tournament import Begin, Report
from tests.contract.kits.kit import Kit


def other_course(state, mine, random):
    is_running = any(entrant.seat.id in mine for entrant in state.who("playing"))
    entrants = tuple(entrant.but(goal=random.randrange(1000)) for entrant in state.entrants)
    return state.but(seed=state.seed if is_running else random.getrandbits(31), entrants=entrants)


def take_turn(view):
    if "turn" not in view or view["turn"].points:
        return None
    return Begin() if view["turn"].until is None else Report(points=10 * (view["turn"].seat % 5) + 10)


def results(state):
    return {(entrant.seat.id, entrant.points) for entrant in state.entrants if entrant.points}


KIT = Kit((2, 4), other_course, human_move=take_turn, finished=results)
