"""What a curator chooses for an arc, and what follows from it for the saga at each station."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from cases.sagas.logic.discretion import Discretion
from cases.sagas.logic.draws import Draws
from cases.sagas.logic.edition import Edition
from cases.sagas.logic.plan import ArcBrief, Finale, Plan
from cases.sagas.logic.renaming import Renaming
from cases.sagas.logic.story import OF_A_STORY
from cases.staging.scenes import Credits, Fight
from cases.staging.sound import Sound
from common.frozen import Frozen

MOST_STATIONS = 10

ArcFinaleKind = Literal["text", "video", "credits", "gericht", "showdown"]
ARC_FINALE_KINDS: dict[ArcFinaleKind, str] = {
    "text": "Abschlusstext",
    "video": "Video",
    "credits": "Credits",
    "gericht": "Gerichtsverhandlung",
    "showdown": "Showdown",
}
# The narrator's slot for the closing text.
CLOSING = "closing"
# What is told if that slot is empty.
THE_END = "Damit ist auch die letzte Akte geschlossen. Danke, Detektiv!"


class ArcPlan(Frozen):
    """It names the culprit, so it is stored only under seal."""

    format: Literal[1] = 1
    goal: Annotated[str, Field(max_length=1000)] = ""
    culprit: str = ""
    alias: Annotated[str, Field(max_length=60)] = ""
    song: Sound = ""
    finale: ArcFinaleKind = "text"
    video: Sound = ""
    # They run after the closing text, with every kind of finale that has a song for them.
    credits: Credits = Credits()
    fight: Fight | None = None

    def discretion(self, cast: tuple[str, ...] = ()) -> Discretion:
        return Discretion(cast=cast, hidden=(self.culprit,) if self.culprit else (), alias=self.alias)

    def renamed(self, renaming: Renaming) -> "ArcPlan":
        return renaming.apply(self).but(culprit=renaming.animal(self.culprit))

    def brief(self, *, is_last: bool) -> ArcBrief:
        return ArcBrief(goal=self.goal, culprit=self.culprit, alias=self.alias, is_last=is_last)


def preset(arc: ArcPlan, *, is_last: bool) -> Plan:
    """What differs here from a blank plan is the arc's doing. The curator may still change it."""
    announcement = f"{arc.alias[:1].upper()}{arc.alias[1:]} zieht im Hintergrund die Fäden." if arc.alias else ""
    theme = arc.discretion().scrub(f"{arc.goal} {announcement}".strip())
    plan = Plan(theme=theme, arc=arc.brief(is_last=is_last))
    if not is_last:
        return plan
    in_court = arc.finale == "gericht"
    finale = Finale(kind="anklage" if in_court else "klassisch")
    return plan.but(mastermind=arc.culprit, twist=bool(arc.culprit) and not in_court, finale=finale)


def warnings(arc: ArcPlan, saga: Edition, *, is_last: bool) -> list[str]:
    """Where a made saga does not fit its station. They may name the culprit."""
    found, plan = [], saga.present_plan
    if plan.arc is None:
        found.append("Diese Saga ist nicht aus der Station entstanden: Ihre Texte kennen weder Ziel noch Culprit.")
    elif plan.arc != arc.brief(is_last=is_last):
        found.append("Ziel, Culprit oder Reihenfolge des Arcs haben sich geändert, seit diese Saga erzeugt wurde.")
    is_unmasked = saga.present_name(saga.mastermind) == arc.culprit
    if is_unmasked and not is_last:
        found.append(f"Diese Saga entlarvt {arc.culprit} schon als Drahtzieher, lange vor dem Ende des Arcs.")
    elif not is_last and any(saga.present_name(who) == arc.culprit for part in saga.parts for who in part.cast):
        found.append(f"{arc.culprit} spielt in dieser Saga schon mit, obwohl der Culprit erst zuletzt auftreten soll.")
    if is_last and arc.culprit and not is_unmasked:
        found.append(f"Die letzte Saga entlarvt nicht {arc.culprit}, den Culprit des Arcs.")
    if is_last and arc.finale == "gericht" and not plan.finale.is_in_court:
        found.append("Der Arc soll vor Öhö enden, aber seine letzte Saga hat kein Gerichtsfinale.")
    return found


def gives_culprit_away(arc: ArcPlan, saga: Edition, *, is_last: bool) -> bool:
    """Whether it unmasks the culprit, and a player can tell that this is the arc's: by its place or by its texts.

    Any other saga may have the same mastermind. Keeping that one back would be the only thing to point at them.
    """
    plan = saga.present_plan
    unmasked = (saga.present_name(saga.mastermind), plan.possession.host if plan.possession else "")
    brief = plan.arc or ArcBrief()
    tells_of_it = (brief.alias and brief.alias == arc.alias) or (brief.goal and brief.goal == arc.goal)
    return bool(arc.culprit and arc.culprit in unmasked and (is_last or (brief.is_last and tells_of_it)))


def repeats(draws: Draws, earlier: Mapping[int, Draws]) -> list[str]:
    """Where a made saga tells what the sagas at these earlier stations have told."""
    found = []
    for number, other in earlier.items():
        kits = {part.kit for part in draws.chapters} & {part.kit for part in other.chapters} - {"", OF_A_STORY}
        if (is_same := bool(draws.story) and draws.story == other.story) or kits:
            what = "dieselbe Rahmengeschichte" if is_same else "in einem Kapitel denselben Fall"
            found.append(f"Diese Saga erzählt {what} wie Teil {number}. Wähle dort anders, oder würfle sie neu.")
    return found
