"""The lobby's part: how many questions, and how long to answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cases.logic import variety
from common.frozen import Frozen
from lobby.rules.base import Action, Refused, Region, View, Viewer

FEWEST_SEATS, MOST_SEATS = 2, 6
QUESTIONS = (2, 3, 4)
SECONDS = (45, 60, 90)


class Options(Frozen):
    questions: int = 3
    seconds: int = 60
    # How many animals the catalogue can cast.
    animals: int = MOST_SEATS
    # Stands for this room in Claude's daily limits.
    payer: str = ""
    # The keys of the questions of this room's earlier matches, the latest last.
    asked_before: tuple[str, ...] = ()
    kits_played: tuple[str, ...] = ()

    @property
    def seat_limits(self) -> tuple[int, int]:
        """All but Wimpy need an animal, and one animal at least is nobody."""
        return FEWEST_SEATS, max(FEWEST_SEATS, min(MOST_SEATS, self.animals))


class SetPace(Action):
    """What is left out stays as it is, so that two quick taps do not undo each other."""

    by_host = True
    type: Literal["set_pace"] = "set_pace"
    questions: int | None = None
    seconds: int | None = None


@dataclass(frozen=True)
class Pace(Region):
    template = "detective/masquerade/regions/pace.html"
    questions: int
    seconds: int
    may_choose: bool
    choices = (QUESTIONS, SECONDS)


def configure(options: Options, action: SetPace) -> Options:
    if action.questions not in (None, *QUESTIONS) or action.seconds not in (None, *SECONDS):
        raise Refused("Wähle eine der angebotenen Zahlen.")
    return options.but(questions=action.questions or options.questions, seconds=action.seconds or options.seconds)


def remembering(options: Options, asked: Sequence[str], kit: str) -> Options:
    latest_first = dict.fromkeys(key for key in reversed((*options.asked_before, *asked)) if key)
    kits = variety.with_latest(options.kits_played, kit)
    return options.but(asked_before=tuple(reversed(latest_first)), kits_played=tuple(kits))


def lobby_view(options: Options, viewer: Viewer) -> View:
    return {"pace": Pace(options.questions, options.seconds, viewer.moderates)}
