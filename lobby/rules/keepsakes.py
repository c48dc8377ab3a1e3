"""What a game hands a standing table of a finished match, and the awards that it has to give."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from common.frozen import Frozen
from common.german import number
from lobby.rules.base import SeatId

Feats = Mapping[SeatId, Mapping[str, int]]


class Facts(Frozen):
    """Stored unsealed and for years. It names people only by seat, and holds nothing that they typed."""

    # Gets these as `facts`, and `who(seat)`, which gives a name.
    template: ClassVar[str]


@dataclass(frozen=True)
class Keepsake:
    facts: Facts
    # For everyone who played: how often they did what the game's `awards` are given for, by the awards' keys.
    feats: Feats


@dataclass(frozen=True)
class Award:
    title: str
    # What the winner did, following their name. `{}` is the number.
    did: str
    did_once: str = ""
    at_least: int = 1
    # A title that claims to be the best goes to nobody else. Any other may go to whoever has no award yet.
    only_to_the_best: bool = False
    # Whether an evening's matches add up. Otherwise the best one counts.
    adds_up: bool = True
    # If set, a season lists the best value of any match under this label.
    record: str = ""

    def reason(self, value: int) -> str:
        return self.did_once if value == 1 and self.did_once else self.did.format(number(value))
