"""The legs of a journey in their order, and how far a player has got."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple, get_args

from cases.logic.world import Character
from cases.sagas.logic.arc import ArcPlan
from cases.sagas.logic.edition import Edition
from common.frozen import Frozen
from games.detective.rules.saga.court import Trial
from games.detective.rules.saga.meeting import Meeting
from games.detective.rules.saga.noticing import Noticed
from games.detective.rules.saga.scenes import Result

# In the order in which they come within one part.
Kind = Literal[
    "arc_titles",
    "station",
    "titles",
    "opening",
    "bridge",
    "transformation",
    "entrance",
    "case",
    "chase",
    "fight",
    # Before the finale's gift, whose tune would cut off the winner's.
    "epilogue",
    "gift",
    "assembly",
    "pursuit",
    "closing",
    "video",
    "credits",
    "end",
]


class Leg(NamedTuple):
    # 0 before the first chapter; the finale follows the last chapter.
    part: int
    kind: Kind
    # Who comes on stage.
    animal: str = ""

    @property
    def key(self) -> str:
        return f"{self.part}/{self.kind}/{self.animal}"

    @property
    def rank(self) -> tuple[int, int, str]:
        return self.part, get_args(Kind).index(self.kind), self.animal


class Progress(Frozen):
    format: Literal[1] = 1
    # A leg and no index, so that a curator can add or drop a scene under a player.
    leg: Leg = Leg(0, "arc_titles")
    solved: tuple[int, ...] = ()
    # The ids of the long-range clues that the player carries.
    clues: tuple[str, ...] = ()
    noticed: Noticed = Noticed()
    meeting: Meeting | None = None
    trial: Trial = Trial()
    # In an arc's finale.
    opponent: Character | None = None
    # By the key of the scene's leg.
    scenes: dict[str, Result] = {}

    @property
    def scene(self) -> Result:
        return self.scenes.get(self.leg.key, Result())

    def has_won_fight(self, part: int) -> bool:
        return self.scenes.get(Leg(part, "fight").key, Result()).outcome == "won"


def of_saga(edition: Edition, solved: Collection[int]) -> list[Leg]:
    plan, legs = edition.plan, [Leg(0, "arc_titles"), Leg(0, "station"), Leg(0, "titles"), Leg(0, "opening")]
    for number, part in enumerate(plan.parts, 1):
        legs += [Leg(number, "bridge"), *_entrances(edition, number), Leg(number, "case")]
        legs += [Leg(number, "gift")] if part.gift and number in solved else []
    for number, chapter in enumerate(plan.chapters, 1):
        legs += [Leg(number, "assembly")] if chapter.assembly else [Leg(number, "pursuit")] if chapter.chase else []
    last, fight = len(plan.parts), plan.finale.showdown
    legs += [Leg(last, "transformation")] if plan.possession else []
    if fight and last in solved:
        legs += [Leg(last, "chase"), Leg(last, "fight")] if fight.chase else [Leg(last, "fight")]
    legs += [Leg(last, "epilogue"), Leg(last, "credits"), Leg(last, "end")]
    return sorted(legs, key=lambda leg: leg.rank)


def of_arc_finale(plan: ArcPlan) -> list[Leg]:
    kinds: list[Kind] = []
    if plan.finale == "showdown":
        kinds += ["chase", "fight"] if plan.fight and plan.fight.chase else ["fight"]
    kinds += ["closing", "video"] if plan.finale == "video" else ["closing"]
    return [Leg(0, kind) for kind in (*kinds, "credits", "end")]


def is_return(edition: Edition, number: int, animal: str) -> bool:
    return any(who.name == animal for part in edition.parts[: number - 1] for who in part.cast)


def _entrances(edition: Edition, number: int) -> Iterator[Leg]:
    """Who is new is found by comparing casts. A demon has the transformation instead."""
    plan = edition.plan
    known = {who.name for who in edition.parts[max(number - 2, 0)].cast}
    known |= {plan.possession.demon} if plan.possession else set()
    for who in edition.parts[number - 1].cast:
        is_announced = plan.appearance(who.name).announces_return or not is_return(edition, number, who.name)
        if who.name not in known and is_announced:
            yield Leg(number, "entrance", who.name)
