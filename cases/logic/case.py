"""A whole case, solution included. It is stored only under seal."""

from typing import Literal

from cases.logic.world import Character, Difficulty, Location, Thing, Tone, Weather
from cases.staging.scenes import Town
from common.frozen import Frozen

Kind = Literal["not_time", "trace", "trait", "alibi", "claim", "refutation", "admission", "colour"]
DECIDING: tuple[Kind, ...] = ("not_time", "trace")
# How many things can be searched at a place.
SPOTS = 4


class Card(Frozen):
    """Something that a player can learn: found at a `place`, or told by a `speaker`. All is referred to by name."""

    id: str
    kind: Kind
    text: str
    place: str | None = None
    speaker: str | None = None
    needs: tuple[str, ...] = ()
    suspect: str | None = None
    time: str | None = None
    axis: str | None = None
    value: str | None = None
    # For finds.
    thing: Thing | None = None
    # In a saga's chapter: the id that this find has in the finale, where it counts.
    lasting: str = ""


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
    # The built-in kit's key, or "" for one that Claude wrote.
    kit: str
    difficulty: Difficulty
    tone: Tone
    weather: Weather
    accusations: int
    starting_suspicion: int
    title: str
    intro: str
    deed: str
    gossip: tuple[str, ...]
    city: str
    # The scene of the deed comes first.
    places: tuple[Location, ...]
    detective: Character
    suspects: tuple[Resident, ...]
    witnesses: tuple[Resident, ...]
    times: tuple[TimeSlot, ...]
    axes: tuple[Trait, ...]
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
