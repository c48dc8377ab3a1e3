"""The random choices made for a saga. They hold until it gets a new seed, however the catalogue grows."""

from collections.abc import Sequence

from cases.logic.case import Case
from cases.logic.kit import fill
from cases.logic.world import Weather
from cases.sagas.logic.plan import Chapter, Part, Plan
from cases.sagas.logic.story import OF_A_STORY, built_in_stories
from common.frozen import Frozen


class PartDraws(Frozen):
    city: str = ""
    kit: str = ""
    # Draws that were stored without one are from before there were other kinds.
    kind: str = "alibi"
    # Those of the three that the curator chose. Once left to chance, they are drawn.
    chosen: tuple[str, ...] = ()
    # In the order that the case has them in.
    animals: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    weather: Weather | None = None

    def drawn(self, name: str) -> str:
        return "" if name in self.chosen else str(getattr(self, name))


class Draws(Frozen):
    """Names are those of today's catalogue. What the curator chose is left empty, but for the story."""

    seed: str = ""
    story: str = ""
    is_story_chosen: bool = False
    cast: tuple[str, ...] = ()
    mastermind: str = ""
    defendant: str = ""
    chapters: tuple[PartDraws, ...] = ()
    finale: PartDraws = PartDraws()
    # What the cases drew their stray things and their secrets from. None if that is not known.
    things: tuple[str, ...] | None = None
    secrets: tuple[str, ...] | None = None

    def parts(self, chapters: int) -> list[PartDraws]:
        """For a plan with so many chapters, and its finale."""
        return [*(*self.chapters, *[PartDraws(kind="")] * chapters)[:chapters], self.finale]


class Taken(Frozen):
    """The built-in stories and kits that the other sagas of an arc tell, each as often as they do."""

    stories: tuple[str, ...] = ()
    kits: tuple[str, ...] = ()


def recall(plan: Plan, cases: Sequence[Case], defendant: str) -> Draws:
    """Reads the draws from the cases that were made of a plan."""
    *chapters, finale = map(_part, plan.parts, cases)
    last, possession = cases[-1], plan.possession
    cast = tuple(possession.host if possession and name == possession.demon else name for name in finale.animals)
    titles = {
        fill(story.thread.title, stadt=last.city, tatort=last.places[0].where): key
        for key, story in built_in_stories().items()
    }
    return Draws(
        seed=plan.seed,
        story=titles.get(last.title, "") if last.kit == OF_A_STORY else "",
        is_story_chosen=bool(plan.story),
        cast=() if plan.cast else cast,
        mastermind="" if plan.mastermind or possession else last.culprit,
        defendant="" if plan.finale.defendant else defendant,
        chapters=tuple(chapters),
        finale=finale,
    )


def _part(part: Part, case: Case) -> PartDraws:
    choices = ("city", "kit", "kind") if isinstance(part, Chapter) else ("city",)
    return PartDraws(
        city=case.city,
        kit=case.kit,
        kind=case.kind,
        chosen=tuple(name for name in choices if getattr(part, name)),
        animals=tuple(resident.who.name for resident in case.residents),
        places=tuple(place.name for place in case.places),
        weather=case.weather,
    )
