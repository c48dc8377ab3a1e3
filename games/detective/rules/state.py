"""How far an investigation has got. It refers to a case's cards by id."""

from typing import Literal

from cases.logic.accessory_effects import AccessoryEffect
from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.logic.world import Mood
from cases.script.talk import Meaning
from common.frozen import Frozen
from games.detective.rules.actions import AnyLegwork

ActorId = str


class Actor(Frozen):
    place: str
    talking_to: str | None = None
    # The whole of this conversation is shown, until the next thing is said.
    looks_back: bool = False
    # The spot that they last searched in vain.
    spot: int | None = None
    # The latest move that had a number.
    latest: AnyLegwork | None = None


class Learned(Frozen):
    card: str
    by: ActorId


class Exchange(Frozen):
    animal: str
    question: str
    reply: str
    mood: Mood
    cards: tuple[str, ...] = ()
    # The reply said what it takes to win the animal over.
    is_wish: bool = False
    # Who asked, and what the script took the question to mean. Follow-ups refer to it.
    by: ActorId = ""
    meaning: Meaning | None = None
    # Questions to tap, where the animal was unsure what was meant.
    readings: tuple[str, ...] = ()
    # The player would not wait for a model, whose reply must not replace this one any more.
    is_final: bool = False


class Accusation(Frozen):
    suspect: str
    evidence: tuple[str, ...]
    # The notebook as it was shown. None in an accusation from before notebooks counted.
    marks: tuple[tuple[str, str], ...] | None = None
    words: str


class Used(Frozen):
    """An accessory that has had its effect."""

    effect: AccessoryEffect
    # Which one, for whoever keeps the actor's bag.
    ware: str
    by: ActorId
    # The suspects that it named, and what it told in words.
    names: tuple[str, ...] = ()
    text: str = ""


class Investigation(Frozen):
    format: Literal[1] = 1
    step: Literal["intro", "investigating", "accused", "cleared", "over"] = "intro"
    actors: dict[ActorId, Actor]
    learned: tuple[Learned, ...] = ()
    searched: tuple[tuple[str, int], ...] = ()
    opened_up: tuple[str, ...] = ()
    talk: tuple[Exchange, ...] = ()
    # The player's own entries in the notebook: "suspect/column" to the entry.
    marks: dict[str, str] = {}
    hint: str = ""
    # What the hints so far were about, and how plain the last one was.
    hint_subject: str = ""
    hint_grade: int = 0
    hint_number: int = 0
    used_late_hint: bool = False
    accusations: tuple[Accusation, ...] = ()
    used: tuple[Used, ...] = ()
    # The ending in a model's words.
    narration: str = ""
    # For a player who knew the answer from an earlier go: the stars of that one.
    earlier_stars: int | None = None

    def knows(self, card_id: str) -> bool:
        return any(learned.card == card_id for learned in self.learned)

    def uses(self, effect: AccessoryEffect) -> list[Used]:
        return [used for used in self.used if used.effect == effect]

    def cards(self, case: Case) -> list[Card]:
        """All that the player can reason from: what they have collected, and what the portraits show."""
        return [*self.collected(case), *(card for card in case.cards if card.is_seen and not self.knows(card.id))]

    def collected(self, case: Case) -> list[Card]:
        by_id = {card.id: card for card in case.cards}
        return [by_id[learned.card] for learned in self.learned]

    def within_reach(self, case: Case) -> list[Card]:
        """Cards that are not known yet and need nothing more."""
        known = {card.id for card in self.cards(case)}
        return [card for card in case.cards if card.id not in known and known.issuperset(card.needs)]

    def learning(self, actor: ActorId, *cards: Card) -> "Investigation":
        new = tuple(Learned(card=card.id, by=actor) for card in cards if not self.knows(card.id))
        return self.but(learned=self.learned + new, hint="") if new else self

    def moving(self, actor: ActorId, **changes: object) -> "Investigation":
        return self.but(actors={**self.actors, actor: self.actors[actor].but(**changes)})


def begin(case: Case, *actors: ActorId, with_intro: bool = True) -> Investigation:
    at_the_scene = dict.fromkeys(actors, Actor(place=case.places[0].name))
    return Investigation(actors=at_the_scene, step="intro" if with_intro else "investigating")


def has_intro(case: Case, is_wanted: bool) -> bool:
    """A picture case tells its story nowhere else."""
    return is_wanted or not puzzle_of(case).needs_reading
