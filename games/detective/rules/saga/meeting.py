"""Who attends an assembly, and how it stands."""

from dataclasses import dataclass

from cases.logic.case import Case
from cases.logic.world import Character
from cases.sagas.logic.discretion import Discretion
from common.frozen import Frozen
from games.detective.rules.saga.speech import Line

FEWEST_ROUNDS, MOST_ROUNDS = 6, 12
RESONANCE = 4


@dataclass(frozen=True)
class Hall:
    chair: Character
    members: tuple[Character, ...]
    guests: tuple[Character, ...]
    opening: str
    # The case that they meet about, and what must not be said of it yet.
    finale: Case
    discretion: Discretion
    seed: str

    @property
    def speakers(self) -> tuple[Character, ...]:
        return (*self.members, *self.guests)

    def resonates(self, won: int) -> bool:
        return won >= min(RESONANCE, len(self.speakers))


class Meeting(Frozen):
    # How often the player has spoken. What nobody understood is `uncounted`.
    round: int = 0
    uncounted: int = 0
    won: tuple[str, ...] = ()
    # Those whose wish has been said aloud. Words to all can win them too.
    wishing: tuple[str, ...] = ()
    # Empty for all.
    addressed: str = ""
    earlier: tuple[Line, ...] = ()
    lines: tuple[Line, ...] = ()
    # Only in meetings that were stored without `earlier`.
    said: tuple[str, ...] = ()
    is_over: bool = False
    has_yielded: bool = False

    @property
    def rounds(self) -> int:
        return self.round - self.uncounted

    @property
    def may_close(self) -> bool:
        return self.rounds >= FEWEST_ROUNDS and not self.is_over
