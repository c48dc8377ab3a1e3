"""All that a curator chooses for a saga. It names the mastermind, so it is stored only under seal.

Animals and cities are given by name, and "" leaves the choice to chance.
"""

import hashlib
from typing import Annotated, Literal

from pydantic import Field

from cases.logic.world import Difficulty, StoryObject, Tone
from cases.staging.entrances import Style
from cases.staging.scenes import Chase, Credits, Fight, Town
from cases.staging.sound import Sound
from common.frozen import Frozen

FEWEST_CHAPTERS, MOST_CHAPTERS = 2, 8
# The long-range clues and the court are made of this kind's cards.
FINALE_PUZZLE = "alibi"

Maturity = Literal["kindgerecht", "jugendlich", "erwachsen"]
FinaleKind = Literal["klassisch", "anklage", "verteidigung", "showdown", "flucht"]
FINALE_KINDS: dict[FinaleKind, str] = {
    "klassisch": "Klassisch",
    "anklage": "Gerichtssaal: anklagen",
    "verteidigung": "Gerichtssaal: verteidigen",
    "showdown": "Showdown",
    "flucht": "Gericht & Flucht",
}
Motive = Annotated[str, Field(max_length=600)]


class Assembly(Frozen):
    """The chapter's suspects attend without being listed."""

    chair: str = ""
    guests: Annotated[tuple[str, ...], Field(max_length=3)] = ()
    # The chair's first words.
    opening: Annotated[str, Field(max_length=600)] = ""


class Part(Frozen):
    """What a chapter and the finale have in common."""

    city: str = ""
    motive: Motive = ""
    music: Sound = ""
    # As in cases.catalogue.wares.
    gift: str = ""
    town: Town | None = None
    # In place of its story's own.
    story_object: StoryObject | None = None


class Chapter(Part):
    kit: str = ""
    # The key of a kind of puzzle.
    kind: str = ""
    culprit: str = ""
    # What happens in the gap after this chapter.
    assembly: Assembly | None = None
    chase: Chase | None = None


class Finale(Part):
    kind: FinaleKind = "klassisch"
    # Whom the detective defends.
    defendant: str = ""
    fight: Fight | None = None

    @property
    def is_in_court(self) -> bool:
        return self.kind in ("anklage", "verteidigung", "flucht")

    @property
    def showdown(self) -> Fight | None:
        """The fight as it is played. An escape for which nothing was set up gets its chase, too."""
        if self.kind not in ("showdown", "flucht"):
            return None
        return self.fight or Fight(chase=Chase() if self.kind == "flucht" else None)


class Appearance(Frozen):
    """One animal of the cast. Chapters count from 1, and everyone is back for the finale."""

    animal: str
    from_chapter: Annotated[int, Field(ge=1, le=MOST_CHAPTERS)] = 1
    pauses: tuple[int, ...] = ()
    # "" is the animal's own style.
    style: Style | Literal[""] = ""
    announces_return: bool = True
    sound: Sound = ""

    def is_due(self, chapter: int) -> bool:
        return chapter >= self.from_chapter and chapter not in self.pauses


class Possession(Frozen):
    host: str
    demon: str
    sound: Sound = ""


class ArcBrief(Frozen):
    """What an arc asks of the saga at one of its stations."""

    goal: str = ""
    culprit: str = ""
    # A nominative with its article: "Der Schattenkanzler".
    alias: str = ""
    is_last: bool = False


class Plan(Frozen):
    format: Literal[1] = 1
    # Kept with the plan, so that making a saga again changes only what the curator changed.
    seed: str = ""
    theme: Annotated[str, Field(max_length=2000)] = ""
    # The key of a built-in story.
    story: str = ""
    mastermind: str = ""
    cast: tuple[Appearance, ...] = ()
    tone: Tone = "kindgerecht"
    maturity: Maturity = "kindgerecht"
    difficulty: Difficulty = "mittel"
    twist: bool = False
    possession: Possession | None = None
    chapters: Annotated[tuple[Chapter, ...], Field(max_length=MOST_CHAPTERS)] = (Chapter(),) * 3
    finale: Finale = Finale()
    song: Sound = ""
    entrance_sound: Sound = ""
    credits: Credits = Credits()
    arc: ArcBrief | None = None

    @property
    def parts(self) -> tuple[Part, ...]:
        return (*self.chapters, self.finale)

    def appearance(self, animal: str) -> Appearance:
        return next((one for one in self.cast if one.animal == animal), Appearance(animal=animal))

    @property
    def fingerprint(self) -> str:
        """Of the choices that shape the cases. The others only stage them, and can change without making them anew."""
        staging = {"music", "gift", "town", "story_object", "assembly", "chase", "fight"}
        shaping = self.model_dump_json(
            exclude={
                "song": True,
                "entrance_sound": True,
                "credits": True,
                "cast": {"__all__": {"style", "announces_return", "sound"}},
                "possession": {"sound"},
                "chapters": {"__all__": staging},
                "finale": staging,
            }
        )
        return hashlib.sha256(shaping.encode()).hexdigest()


OPENING, BEFORE_FINALE, EPILOGUE = "opening", "finale", "epilogue"


def chapter_slot(number: int) -> str:
    return f"chapter-{number}"


def slots(chapters: int) -> dict[str, str]:
    """The narrator's texts in their order, with their labels."""
    between = {chapter_slot(number): f"Vor Kapitel {number}" for number in range(1, chapters + 1)}
    return {OPENING: "Auftakt", **between, BEFORE_FINALE: "Vor dem Finale", EPILOGUE: "Epilog"}
