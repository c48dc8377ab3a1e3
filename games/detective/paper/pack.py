"""A case's cards as finds to hide and numbered envelopes, each card under a label that other pages refer to."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase

from cases.logic.case import Card, Case
from cases.logic.world import Character, Location
from common.german import listed


@dataclass(frozen=True)
class Find:
    letter: str
    card: Card
    place: Location


@dataclass(frozen=True)
class Envelope:
    number: int
    who: Character
    cards: tuple[Card, ...]
    # The ids of the cards that it takes to open it.
    needs: tuple[str, ...]

    @property
    def is_confrontation(self) -> bool:
        return any(card.kind == "admission" for card in self.cards)


@dataclass(frozen=True)
class Pack:
    finds: tuple[Find, ...]
    envelopes: tuple[Envelope, ...]
    # What the suspects' cards show and say.
    seen: tuple[Card, ...]

    def label(self, card_id: str) -> str:
        for find in self.finds:
            if find.card.id == card_id:
                return f"Fund {find.letter}"
        for envelope in self.envelopes:
            for letter, card in zip(ascii_lowercase, envelope.cards, strict=False):
                if card.id == card_id:
                    return f"Aussage {envelope.number}{letter}"
        return "die Steckbriefe"

    def labels(self, card_ids: Iterable[str]) -> str:
        return listed(sorted({self.label(card_id) for card_id in card_ids}, key=lambda label: (len(label), label)))

    def opened_by(self, card: Card) -> list[int]:
        return [envelope.number for envelope in self.envelopes if card.id in envelope.needs]


def of(case: Case) -> Pack:
    lying = [(card, place) for place in case.places for card in case.cards if card.place == place.name]
    finds = tuple(Find(letter, *found) for letter, found in zip(ascii_uppercase, lying, strict=False))
    return Pack(finds, _envelopes(case), tuple(card for card in case.cards if card.is_seen))


def _envelopes(case: Case) -> tuple[Envelope, ...]:
    """One for what each animal tells freely, then the locked ones, each after those that hold its keys."""
    told = {card.id: card for card in case.cards if card.speaker and not card.is_seen}

    def lock(card: Card) -> tuple[str, ...]:
        """What an animal adds once it has owned up lies in the same envelope as the admission."""
        earlier = told.get(card.needs[0]) if len(card.needs) == 1 else None
        if earlier and earlier.needs and earlier.speaker == card.speaker:
            return lock(earlier)
        return tuple(sorted(need for need in card.needs if not case.card(need).is_seen))

    def depth(card: Card) -> int:
        return max((1 + depth(case.card(need)) for need in card.needs), default=0)

    cast = {resident.who.name: resident.who for resident in case.residents}
    contents: dict[tuple[str, tuple[str, ...]], list[Card]] = {}
    for card in sorted(told.values(), key=lambda card: (depth(card), list(cast).index(card.speaker or ""))):
        contents.setdefault((card.speaker or "", lock(card)), []).append(card)
    return tuple(
        Envelope(number, cast[name], tuple(cards), needs)
        for number, ((name, needs), cards) in enumerate(contents.items(), 1)
    )
