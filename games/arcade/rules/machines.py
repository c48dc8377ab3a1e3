"""The arcade's games, as far as the server knows them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from games.arcade.rules import robot, santa
from lobby.rules.base import Refused

MachineKey = Literal["santa", "robot"]


@dataclass(frozen=True)
class Machine:
    key: MachineKey
    title: str
    tagline: str
    theme_color: str
    most_points: Callable[[float], int] = field(repr=False)
    # What a fair player makes in a second. It sets the pace of a tournament's bots.
    usual_pace: int

    def check(self, points: int, seconds: float) -> None:
        if points > self.most_points(max(seconds, 0)):
            raise Refused("So viele Punkte sind in dieser Zeit nicht zu schaffen.")


MACHINES: dict[str, Machine] = {
    machine.key: machine
    for machine in (
        Machine("santa", "Sober Santa", "Bring den Weihnachtsmann heil übers Dach.", "#14204a", santa.most_points, 24),
        Machine("robot", "Neon-Robo", "Spring durch die Neonstadt zum Portal.", "#0d0826", robot.most_points, 40),
    )
}
