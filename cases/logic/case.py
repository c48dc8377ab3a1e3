"""A whole case, solution included. It is stored only under seal."""

from typing import Any, Literal

from pydantic import Field

from cases.logic.formulas import StoredFormula
from cases.logic.world import Character, Difficulty, Location, StoryObject, Thing, Tone, Weather
from cases.staging.scenes import Town
from common.frozen import Frozen

# Any kind of puzzle has "clue", which is a deciding find, "statement" and "colour". The rest began with the alibis.
CardKind = Literal[
    "clue", "statement", "colour", "not_time", "trace", "trait", "alibi", "claim", "refutation", "admission"
]
FEWEST_FINDS, MOST_FINDS = 4, 6
# How many things can be searched at a place.
SPOTS = 4


class Card(Frozen):
    """Something that a player can learn: found at a `place`, or told by a `speaker`. All is referred to by name."""

    id: str
    kind: CardKind
    text: str
    # What a deciding find proves, in the engine's words. Only on leicht does `text` end with it.
    follows: str = ""
    formula: StoredFormula | None = None
    place: str | None = None
    speaker: str | None = None
    needs: tuple[str, ...] = ()
    # Whom it is about.
    suspect: str | None = None
    # For a puzzle of alibis, and the last two also for one of pictures.
    time: str | None = None
    axis: str | None = None
    value: str | None = None
    # The portraits show it, so it is known from the start, and its speaker need not be asked.
    is_seen: bool = Field(default=False, exclude_if=lambda is_seen: not is_seen)
    # For finds.
    thing: Thing | None = None
    # In a saga's chapter: the id that this find has in the finale, where it counts.
    lasting: str = ""

    @property
    def is_deciding(self) -> bool:
        return self.kind in ("clue", "not_time", "trace")


class TimeSlot(Frozen):
    name: str
    when: str


class Trait(Frozen):
    name: str
    values: tuple[str, ...]


class Resident(Frozen):
    """An animal, and where it stands while the case is investigated."""

    who: Character
    place: str


class Case(Frozen):
    format: Literal[1] = 1
    seed: str
    # The key of the built-in or own story, or "" for one that Claude wrote.
    kit: str
    difficulty: Difficulty
    tone: Tone
    weather: Weather
    accusations: int
    starting_suspicion: int
    title: str
    intro: str
    deed: str
    # The drawing that Claude chose, or an own story's drawing and picture, and then what a curator chose for this
    # case. `story_objects.of` says which object is shown.
    drawing: str = ""
    picture: str = Field(default="", exclude_if=lambda picture: not picture)
    story_object: StoryObject | None = None
    gossip: tuple[str, ...]
    city: str
    # The scene of the deed comes first.
    places: tuple[Location, ...]
    detective: Character
    suspects: tuple[Resident, ...]
    witnesses: tuple[Resident, ...]
    # Which kind of puzzle it is, and what that stores. A puzzle of alibis stores `times` and `axes`.
    kind: str = "alibi"
    setup: dict[str, Any] = {}
    times: tuple[TimeSlot, ...] = ()
    axes: tuple[Trait, ...] = ()
    cards: tuple[Card, ...]
    culprit: str
    motive: str
    account: str
    turn: str
    ending: str
    # Where it is walked in 3D.
    town: Town | None = None

    @property
    def suspect_names(self) -> list[str]:
        return [resident.who.name for resident in self.suspects]

    @property
    def residents(self) -> tuple[Resident, ...]:
        return (*self.suspects, *self.witnesses)

    def card(self, card_id: str) -> Card:
        return next(card for card in self.cards if card.id == card_id)
