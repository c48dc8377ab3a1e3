"""Long-range clues: finds from the finale that lie in the chapters."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random

from cases.logic import reasoning, wording
from cases.logic.case import SPOTS, Card, Case
from cases.logic.kinds.alibi import sentences
from cases.logic.world import Thing

FAR_ID = "far"


@dataclass(frozen=True)
class Dealt:
    finale: Case
    # One for each chapter.
    clues: list[Card]
    # One for each gap between two chapters, for an assembly to yield.
    extras: list[Card]


def deal(finales: Sequence[Case], mastermind: str, record: str, seen: Sequence[Collection[str]]) -> Dealt:
    """`finales` is one stage with each suspect guilty, and `seen` has who the player has met by each chapter.

    All choices are made for the stage, so they are the same whoever the mastermind is.
    """
    random, stage, chapters = Random(f"{finales[0].seed}/clues"), finales[0], len(seen)
    deciding = sorted((card for card in stage.cards if card.is_deciding), key=lambda card: card.kind != "trace")
    # The finale keeps a clue to the time for itself, so that everyone has a rival until then.
    early = [card.id for card in deciding[:-1]][:chapters]
    slots = dict(zip(sorted(random.sample(range(chapters), len(early))), early, strict=True))
    telling = _harmless(finales, early, random)
    leads, papers = cycle(random.sample(sentences.ON_RECORD, len(sentences.ON_RECORD))), list[Card]()
    used: Counter[str] = Counter()

    def paper(chapter: int, *, is_extra: bool) -> Card:
        """Of someone already met. An assembly is rewarded with an alibi that is otherwise hard to get."""
        about_known = [card for card in telling if card.suspect in seen[chapter]]
        told = min(about_known, key=lambda card: (used[card.id], bool(card.needs) != is_extra))
        used[told.id] += 1
        thing = Thing(name=f"{record}, Blatt {len(papers) + 1}")
        text = f"{next(leads)} {told.text}"
        papers.append(
            told.but(id=f"p{len(papers) + 1:02}", text=text, thing=thing, speaker=None, needs=(), is_seen=False)
        )
        return papers[-1]

    finale = next(case for case in finales if case.culprit == mastermind)
    clues = [finale.card(slots[n]) if n in slots else paper(n, is_extra=False) for n in range(chapters)]
    for left_behind in list(papers):
        finale = _laid_out(finale, left_behind, random)
    return Dealt(finale, clues, [paper(n, is_extra=True) for n in range(chapters - 1)])


def _harmless(finales: Sequence[Case], early: Sequence[str], random: Random) -> list[Card]:
    """Testimony that leaves more than one candidate, even all of it together with the early clues."""
    told = [card for card in finales[0].cards if card.kind in ("alibi", "trait")]
    chosen: list[Card] = []
    for card in random.sample(told, len(told)):
        # On paper it has no speaker who would have been there too.
        papers = [paper.but(speaker=None) for paper in (*chosen, card)]
        if all(len(reasoning.remaining(case, [*map(case.card, early), *papers])) > 1 for case in finales):
            chosen.append(card)
    return chosen


def _laid_out(case: Case, card: Card, random: Random) -> Case:
    """At one of the emptiest places. With none left it is only a copy of testimony that goes missing."""
    taken = Counter(other.place for other in case.cards)
    place = min(random.sample(case.places, len(case.places)), key=lambda place: taken[place.name]).name
    return case.but(cards=(*case.cards, card.but(place=place))) if taken[place] < SPOTS else case


def from_afar(clue: Card) -> Card:
    """Before the finale it binds nothing, and says that it speaks of the other deed."""
    binding = wording.conclusion(clue)
    text = f"{clue.text.removesuffix(binding)}{sentences.of_the_great_deed(clue.kind, binding)}"
    return Card(id=FAR_ID, kind="colour", text=text, thing=clue.thing, lasting=clue.id)


def with_clue(chapter: Case, clue: Card) -> Case:
    """In place of the one that it has, if any."""
    chapter = chapter.but(cards=tuple(card for card in chapter.cards if not card.lasting))
    return _laid_out(chapter, from_afar(clue), Random(f"{chapter.seed}/far"))


def brought(finale: Case, cards: Collection[Card]) -> Case:
    """The finale for a player who has these with them: they no longer lie anywhere."""
    in_the_bag = {card.id: card.but(place=None) for card in cards}
    return finale.but(cards=(*(in_the_bag.pop(card.id, card) for card in finale.cards), *in_the_bag.values()))
