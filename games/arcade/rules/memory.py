"""What a standing table keeps of a tournament: its scores, from which its records follow."""

from games.arcade.rules.machines import MACHINES, MachineKey
from games.arcade.rules.tournament import State
from lobby.rules.base import SeatId
from lobby.rules.keepsakes import Award, Facts, Keepsake

TITLES = {"santa": "Sicher auf dem Dach", "robot": "Unter Strom"}
AWARDS = {
    **{
        key: Award(
            TITLES[key],
            f"schaffte {{}} Punkte bei {machine.title}",
            only_to_the_best=True,
            adds_up=False,
            record=machine.title,
        )
        for key, machine in MACHINES.items()
    },
    "chased": Award("Dicht auf den Fersen", "kam {}-mal auf Platz zwei", "kam auf Platz zwei"),
    "last": Award("Rote Laterne", "ließ {}-mal allen den Vortritt", "ließ allen anderen den Vortritt"),
    "scored": Award("Flinker Daumen", "sammelte {} Punkte"),
}


class Scores(Facts):
    template = "arcade/memory.html"
    machine: MachineKey
    # The best first.
    points: tuple[tuple[SeatId, int], ...]

    @property
    def title(self) -> str:
        return MACHINES[self.machine].title


def remember(state: State) -> Keepsake:
    played = (entrant for entrant in state.entrants if entrant.status in ("playing", "done"))
    points = sorted(((entrant.seat.id, entrant.points) for entrant in played), key=lambda row: -row[1])
    feats = {}
    for seat, own in points:
        ahead = sum(other > own for _, other in points)
        feats[seat] = {
            state.options.machine: own,
            "chased": int(ahead == 1 and own > 0),
            "last": int(0 < ahead == len(points) - 1),
            "scored": own,
        }
    return Keepsake(Scores(machine=state.options.machine, points=tuple(points)), feats)
