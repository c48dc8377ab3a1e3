"""What the player has said to an assembly: to whom, in which manner, and about what."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Literal, NamedTuple

from cases.logic.kinds import puzzle_of
from cases.logic.puzzle import Term
from cases.logic.world import Character
from cases.script import addressing, understanding
from cases.script.answers import OF_CARDS, OF_LIFE, answer_lines
from cases.script.subjects import Glossary
from games.detective.rules.saga.actions import Address, Manner
from games.detective.rules.saga.assembly_words import TAPPED
from games.detective.rules.saga.meeting import Hall
from lobby.rules import names
from lobby.rules.base import Refused

Matter = Literal[
    "stern", "rude", "finds", "appeal", "life", "opinion", "chat", "aside", "deed", "news", "alibi", "blame", "advice",
    "unclear",
]  # fmt: skip
MOST_ADDRESSED = 3
MATTERS: dict[Matter, set[str]] = {
    "stern": {*understanding.STERN, "confront"},
    "rude": {"rudeness"},
    "finds": {"showing", "find"},
    "opinion": {"opinion", "who_is", "other_life"},
    "deed": {"deed_what", "deed_where", "deed_when", "story"},
    "news": {"deed_opinion", "deed_why", "deed_how", "everything", "more", "strange_matter"},
    "blame": {"deed_who", "other_did_it", "other_lies", "who_lies", "suspects"},
    "alibi": {*OF_CARDS, "confirm", "how_long", "after", "before", "stranger"},
    "advice": {"advice", "whom_to_ask"},
    "appeal": {"help"},
    "life": set(OF_LIFE),
}
MANNERS: dict[Matter, Manner] = {"stern": "wants_pressure", "finds": "wants_proof"}
MANNERS |= dict.fromkeys(("appeal", "life", "opinion", "chat"), "wants_charm")
# What is said only to an assembly.
OWN_PATTERNS: dict[Matter, re.Pattern[str]] = {
    "finds": re.compile(
        r"\b(?:meine?n?|diesen?|hier ist ein|habe? (?:\w+ )?einen?) (?:fund|beweis|spur)|\bich (?:\w+ )*gefunden"
    ),
    "appeal": re.compile(
        r"zusammenhalten|gemeinsam|schaffen (?:wir|das)|brauche (?:dich|dir|deine)|bist du dabei|stimme"
    ),
    "stern": re.compile(r"\b(?:jetzt reicht|mir reicht|schluss mit|streng|rede[t]? (?:endlich|jetzt|sofort))"),
}


class Remark(NamedTuple):
    text: str
    # Nobody means all.
    to: tuple[Character, ...]
    manner: Manner | None
    matter: Matter
    intent: str
    # One of those present whom it is about.
    about: Character | None


def of(hall: Hall, action: Address, said: Sequence[str]) -> Remark:
    """A name that is called, or "ihr", counts before the seat that was tapped."""
    case, present = hall.finale, {who.name: who for who in (hall.chair, *hall.speakers)}
    if action.animal and action.animal not in present:
        raise Refused("Wähle, wen du ansprichst.")
    text = names.visible(action.text)
    tapped = None if text else action.manner
    if tapped:
        text = min(TAPPED[tapped], key=lambda both: sum(map(said.count, both)))[not action.animal]
    if not text:
        raise Refused("Tippe etwas ein oder wähle, wie du fragen willst.")
    # It knows only those present, so that typing a name tells nothing of who is yet to appear.
    places = (Term("place", place.name, place.where) for place in case.places)
    glossary = Glossary((case.detective, *present.values()), (*places, *puzzle_of(case).terms()))
    glossary.detective = case.detective.name
    call = addressing.addressed(text, glossary)
    to = call.names or (() if call.is_to_all or not action.animal else (action.animal,))
    meaning = understanding.read(call.words, glossary, to[0] if len(to) == 1 else "").meaning
    about = next((present[one.name] for one in meaning.of("animal") if one.name in present.keys() - to), None)
    matter = _matter(call.words, meaning.intent)
    if matter == "alibi" and meaning.intent == "about" and about:
        matter = "opinion"
    if matter == "unclear" and action.manner:
        matter = next(one for one, manner in MANNERS.items() if manner == action.manner)
    manner = action.manner or MANNERS.get(matter)
    return Remark(text, tuple(map(present.__getitem__, to[:MOST_ADDRESSED])), manner, matter, meaning.intent, about)


def _matter(words: str, intent: str) -> Matter:
    own = (matter for matter, pattern in OWN_PATTERNS.items() if intent != "rudeness" and pattern.search(words))
    read = (matter for matter, intents in MATTERS.items() if intent in intents)
    rest: Matter = "chat" if intent in answer_lines().chat else "aside" if intent else "unclear"
    return next(chain(own, read), rest)
