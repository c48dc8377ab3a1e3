"""Which of a case's words an admin may change. The sentences that carry logical force are not among them."""

from collections.abc import Mapping
from dataclasses import dataclass

from cases.logic.case import Card, Case

STORY = {
    "title": "Titel",
    "intro": "Anriss",
    "deed": "Tat",
    "motive": "Motiv",
    "account": "Tathergang",
    "turn": "Wendung",
    "ending": "Schluss",
}


@dataclass(frozen=True)
class Editable:
    label: str
    text: str
    fixed: str = ""


def conclusion(card: Card) -> str:
    """The sentence of a binding card that counts. Names may hold full stops, as in "St. Pauli"."""
    if card.follows:
        return card.follows
    if card.is_deciding:
        opening = "Die Tat geschah also nicht " if card.kind == "not_time" else "Wer es war, "
        return opening + card.text.rpartition(opening)[2]
    # An alibi's written record opens with a sentence of colour.
    return card.text.partition(". ")[2] if card.thing and card.kind != "statement" else card.text


def _card(card: Card) -> Editable | None:
    label = card.thing.name if card.thing else f"Geständnis von {card.speaker}"
    # Where a find does not spell out what follows, its observation is all that carries the logic.
    if card.is_deciding and card.text.endswith(fixed := conclusion(card)):
        return Editable(label, card.text.removesuffix(fixed).rstrip(), fixed)
    return Editable(label, card.text) if card.kind in ("colour", "admission") else None


def editable(case: Case) -> dict[str, Editable]:
    story = {name: Editable(label, getattr(case, name)) for name, label in STORY.items()}
    return story | {card.id: part for card in case.cards if (part := _card(card))}


def edited(case: Case, texts: Mapping[str, str]) -> Case:
    tidy = {name: " ".join(f"{texts[name]} {part.fixed}".split()) for name, part in editable(case).items()}
    cards = tuple(card.model_copy(update={"text": tidy.get(card.id, card.text)}) for card in case.cards)
    return case.model_copy(update={**{name: tidy[name] for name in STORY}, "cards": cards})
