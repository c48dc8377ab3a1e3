"""Which cards answer a question, and whether they answer it with yes or no."""

import re
from collections.abc import Iterable, Sequence

from cases.logic.case import Card
from cases.script import mentions
from cases.script.subjects import Glossary
from cases.script.talk import Meaning, Sort, Subject

COMPANY = re.compile(r"\b(allein|zu zweit|zu dritt|bei mir|um mich|einzige|niemand|anderes? Tiere?|Mit mir)\b")
# A sentence with one of these says more, or less, than that one animal was in one place or had one thing.
HEDGED = re.compile(
    r"\b(oder|weder|genau|mindestens|beiden?|eins|einmal|wie|wo|wer|falls|tiere?|dass)\b", re.IGNORECASE
)


class Relevance:
    def __init__(self, glossary: Glossary, meaning: Meaning) -> None:
        self._glossary, self._meaning = glossary, meaning
        self._asked = {sort: set(meaning.of(sort)) for sort in ("animal", "place", "time", "thing", "trait")}

    def exact(self, cards: Iterable[Card]) -> list[Card]:
        """Those that speak of all that was named."""
        return [card for card in cards if self._fits(card, is_exact=True)]

    def near(self, cards: Iterable[Card]) -> list[Card]:
        """Those about the same animal and time that name another place or thing, or only one of several animals."""
        return [card for card in cards if self._asked["animal"] and self._fits(card, is_exact=False)]

    def _fits(self, card: Card, *, is_exact: bool) -> bool:
        about, asked = self._glossary.about(card), self._asked
        told = {sort: {one for one in about if one.sort == sort} for sort in asked}
        if not self._is_on_the_matter(card, told):
            return False
        others = {one for one in asked["animal"] if one.name != card.speaker and self._meaning.intent == "company"}
        if not (asked["animal"] <= about if is_exact else (others or asked["animal"]) & about):
            return False
        # A card that names no time holds for each: "Ich war beide Male am selben Ort."
        is_timeless = not (told["time"] or told["trait"])
        if asked["time"] and not (asked["time"] & about or is_timeless):
            return False
        if asked["trait"] and not self._with_wider(asked["trait"]) & about:
            return False
        sorts = ("place", "thing") if is_exact else ()
        return all(
            asked[sort] & self._with_wider(told[sort]) or self._with_wider(asked[sort]) & told[sort]
            for sort in sorts
            if asked[sort]
        )

    def _is_on_the_matter(self, card: Card, told: dict[str, set[Subject]]) -> bool:
        others = {one.name for one in told["animal"]} - {card.speaker}
        is_of_places = not told["trait"] and bool(told["place"] or not told["thing"])
        match self._meaning.intent:
            case "trait":
                return bool(told["trait"])
            case "carried":
                return bool(told["thing"])
            case "company":
                is_shared = len(told["animal"]) > 1 and card.kind != "refutation" and not told["thing"]
                return is_of_places and (is_shared or bool(COMPANY.search(card.text)))
            case "seen":
                return not told["trait"] and (bool(others) or not told["animal"])
            case "others":
                return bool(others) or not told["animal"]
            case "others_where":
                return is_of_places and (bool(others) or not told["animal"])
            case "about":
                return True
        return is_of_places

    def _with_wider(self, subjects: set[Subject]) -> set[Subject]:
        return subjects | set(filter(None, map(self._glossary.wider, subjects)))

    def verdict(self, cards: Sequence[Card]) -> bool | None:
        """Yes or no, where one plain sentence settles the question. Anything else is for the player to work out."""
        sorts: tuple[Sort, ...] = ("trait", "thing", "place", "time")
        asked = next((self._asked[sort] for sort in sorts if self._asked[sort]), set())
        if not self._meaning.is_yes_or_no or len(self._asked["animal"]) != 1 or len(asked) != 1:
            return None
        if len(self._meaning.subjects) > 2 + len(self._asked["time"] - asked):
            return None
        [target] = asked
        verdicts = {self._settles(card, said, target) for card in cards for said in mentions.sentences(card.text)}
        return next(iter(verdicts - {None})) if len(verdicts - {None}) == 1 else None

    def _settles(self, card: Card, sentence: str, target: Subject) -> bool | None:
        glossary = self._glossary
        named = glossary.in_card_text(sentence, card.speaker)
        if HEDGED.search(sentence) or {one for one in named if one.sort == "animal"} != self._asked["animal"]:
            return None
        is_denied = " nicht " in sentence
        if target.sort == "time":
            return not is_denied if target in named and glossary.is_a_row else None
        if target.sort == "trait":
            return card.value == target.name if card.value and glossary.wider(target) else None
        is_the_time = len(glossary.all_of("time")) < 2 or bool(self._asked["time"] & glossary.about(card))
        if target in named:
            return True if not is_denied else False if is_the_time else None
        # Being in one place rules out another of the same rank: "im Zelt" does not rule out "drinnen".
        groups = set(map(glossary.wider, glossary.terms))
        rivals = [one for one in named - groups if one.sort == target.sort and target not in groups]
        is_elsewhere = card.kind == "claim" or any(
            bool(glossary.wider(r)) == bool(glossary.wider(target)) for r in rivals
        )
        return False if is_elsewhere and is_the_time and not is_denied else None
