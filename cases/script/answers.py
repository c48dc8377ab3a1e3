"""Answers what was asked: with the cards that an animal has on it, or by saying that it cannot, and who might."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.order.puzzle import Order
from cases.logic.kit import fill
from cases.logic.world import Character
from cases.script import follow_ups, lives, readings
from cases.script.relevance import Relevance
from cases.script.spelling import QUESTIONS
from cases.script.subjects import Glossary, story_of
from cases.script.talk import Beat, Meaning, Subject
from cases.script.understanding import Reading
from common.frozen import Frozen
from common.german import listed

# The intents that cards answer.
OF_CARDS = frozenset(
    {"where", "when", "who_at", "company", "order", "trait", "carried", "seen", "others", "others_where", "about"}
)
# The intents that its life answers.
OF_LIFE: dict[str, lives.Subject] = {subject: subject for subject in lives.SUBJECTS if subject != "others"}
OF_LIFE |= {"friends": "others", "about_self": "name"}
ACCUSATIVE = {"der": "den"}


class Lines(Frozen):
    chat: dict[str, tuple[str, ...]]
    plain: dict[str, tuple[str, ...]]
    case: dict[str, tuple[str, ...]]


@cache
def answer_lines() -> Lines:
    return Lines.model_validate(tomllib.loads((QUESTIONS / "answers.toml").read_text(encoding="utf-8")))


@dataclass(frozen=True)
class Response:
    beat: Beat
    # The new cards. `facts` are their texts unless given.
    cards: tuple[Card, ...] = ()
    facts: tuple[str, ...] = ()
    opening: str = ""
    closing: str = ""
    readings: tuple[str, ...] = ()
    # What was understood, for the follow-up to come. None if nothing was.
    meaning: Meaning | None = None
    # The question is about a card that the animal holds back, or might be.
    is_evasive: bool = False


@dataclass(frozen=True)
class Interview:
    """One animal's position in a conversation. Nothing in it may depend on who did the deed."""

    case: Case
    animal: Character
    glossary: Glossary
    # Its own cards: those that it has told and stands by, may give now, and holds back.
    told: Sequence[Card]
    untold: Sequence[Card]
    withheld: Sequence[Card]
    # Other animals' cards: those that could be had now, and those that the player has.
    elsewhere: Sequence[Card]
    noted: Sequence[Card]
    # What the portraits show, which any animal can point out.
    seen: Sequence[Card]
    last: follow_ups.Last | None
    # The intents of all that it has been asked.
    asked: Sequence[str]
    # All replies so far, so that lines vary.
    said: str
    dice: Random

    @property
    def me(self) -> Subject:
        return Subject(sort="animal", name=self.animal.name)

    def answer(self, reading: Reading) -> Response:
        if reading.doubt:
            return self._unsure("which", readings.among(reading, self.glossary, self.me))
        if reading.meaning.intent in ("", "stranger", "strange_matter"):
            guesses = readings.guesses(reading, self.glossary, self.me, self.case.suspect_names)
            return self._unsure(reading.meaning.intent or "unsure", guesses)
        meaning = follow_ups.resolved(reading.meaning, self.last, self.glossary, self.me)
        if meaning.intent in follow_ups.NEED_AN_ANSWER and not self.last:
            return self._unsure("no_context", readings.guesses(reading, self.glossary, self.me, ()))
        response = self._to_card_question(meaning) if meaning.intent in OF_CARDS else self._to_other(meaning)
        return replace(response, meaning=meaning)

    def _unsure(self, line: str, guesses: Sequence[str]) -> Response:
        words = self._line(line)
        if line == "unsure":
            return Response("not_understood", closing=words, readings=tuple(guesses))
        return Response("not_understood", opening=words, readings=tuple(guesses))

    # Words

    def _pick(self, lines: Sequence[str], **slots: str) -> str:
        here = next(resident.place for resident in self.case.residents if resident.who == self.animal)
        slots = {
            "name": self.animal.name,
            "species": self.animal.species,
            "detective": self.case.detective.name,
            "city": self.case.city,
            "here": self.glossary.phrase(Subject(sort="place", name=here)),
            **slots,
        }
        worded = [" ".join(fill(line, **slots).split()) for line in self.dice.sample(lines, len(lines))]
        return min(worded, key=self.said.count)

    def _line(self, key: str, meaning: Meaning | None = None, **slots: str) -> str:
        lines = answer_lines().case
        return self._pick(lines.get(f"{key}.{self.case.kind}") or lines[key], **(self._slots(meaning) | slots))

    def _slots(self, meaning: Meaning | None) -> dict[str, str]:
        if not meaning:
            return {}
        phrase, animals = self.glossary.phrase, sorted(meaning.of("animal"), key=self.me.__eq__)
        article, _, noun = " oder ".join(map(phrase, meaning.of("thing"))).partition(" ")
        traits = dict.fromkeys((self.glossary.wider(one) or one).name for one in meaning.of("trait"))
        named = ["mich" if one == self.me else one.name for one in animals]
        named = named or [f"„{one.name}“" for one in meaning.subjects if one.sort != "trait"]
        plural = "n" * (len(animals) > 1)
        return {
            "who": listed("ich" if one == self.me else one.name for one in animals),
            "about": f"über {listed(named)}" if named else "",
            "was": "waren" if plural else "war",
            "had": f"dabeihatte{plural}",
            "wanted": f"wollte{plural}",
            "when": " oder ".join(map(phrase, meaning.of("time"))),
            "where": " oder ".join(map(phrase, meaning.of("place"))),
            "trait": listed(traits),
            "thing": f"{ACCUSATIVE.get(article, article)} {noun}" if noun else "was",
        }

    # Questions that cards answer

    def _to_card_question(self, asked: Meaning) -> Response:
        meaning, preface = self._for_this_kind(asked)
        if not meaning:
            return Response("nothing", opening=preface)
        relevance, own = Relevance(self.glossary, meaning), [*self.told, *self.untold]
        cards = relevance.exact(own)
        if not cards and meaning.of("trait") and (seen := relevance.exact(self.seen)):
            verdict = relevance.verdict(seen)
            return self._pointing_out(seen, "" if verdict is None else self._line("yes" if verdict else "no"))
        if not cards and relevance.exact(self.withheld):
            return Response("nothing", is_evasive=True)
        is_near = not cards
        if is_near and self.case.kind == Order.key and meaning.of("time"):
            # Every card on the row says something about each place in it.
            cards = Relevance(self.glossary, meaning.without("time")).exact(own)
        if is_near and meaning == Meaning(intent="seen", is_yes_or_no=meaning.is_yes_or_no):
            cards = Relevance(self.glossary, Meaning(intent="others")).exact(own)
        cards = cards or relevance.near(own)
        if not cards:
            opening = f"{preface} {self._cannot_say(meaning)}".strip()
            return Response("nothing", opening=opening, closing=self._pointer(meaning), is_evasive=bool(self.withheld))
        verdict = relevance.verdict(cards)
        if verdict is not None:
            preface = self._line("yes" if verdict else "no")
        elif is_near or (meaning.is_yes_or_no and meaning.subjects and meaning.intent != "about"):
            preface = f"{preface} {self._line('near')}".strip()
        is_vouching = self.me in meaning.subjects and any(card.kind == "alibi" for card in cards)
        closing = self._line("vouched") if is_vouching else self._pointer(meaning) * (is_near and verdict is None)
        return replace(self._telling(cards), opening=preface, closing=closing)

    def _pointing_out(self, seen: Sequence[Card], preface: str = "") -> Response:
        opening = f"{preface} {self._line('in_sight')}".strip()
        return Response("testimony", facts=tuple(card.text for card in seen), opening=opening)

    def _telling(self, cards: Sequence[Card]) -> Response:
        cards = sorted(cards, key=lambda card: (card.kind == "alibi", card.kind not in ("claim", "admission")))
        new, facts = tuple(card for card in cards if card in self.untold), tuple(card.text for card in cards)
        beat: Beat = "claim" if all(card.kind == "claim" for card in new) else "testimony"
        return Response(beat if new else "repeat", new, facts)

    def _for_this_kind(self, meaning: Meaning) -> tuple[Meaning | None, str]:
        """What the question comes to in this kind of puzzle, if anything, and what the premise says to it."""
        puzzle, animals = puzzle_of(self.case), meaning.of("animal")
        if meaning.intent != "about" and animals and not {one.name for one in animals} & set(puzzle.suspects):
            if meaning.intent == "company" and animals == [self.me]:
                return meaning.without("animal").but(intent="seen"), ""
            return None, self._line("witness" if animals == [self.me] else "other_witness", meaning)
        if meaning.intent == "trait" and not meaning.of("trait"):
            # "Was trägt Bo?" asks for the traits that are worn, and "Trägt Bo einen Hut?" for none of this case.
            worn = [one for one in self.glossary.all_of("trait") if self.glossary.phrase(one).startswith("trägt ")]
            if meaning.is_yes_or_no or not worn:
                return None, self._line("unknown_looks", meaning)
            meaning = meaning.but(subjects=(*animals, *worn))
        if meaning.intent == "trait":
            return meaning.without("time").without("place"), ""
        if meaning.intent == "company" and f"alone.{puzzle.key}" in answer_lines().case:
            return None, self._line("alone")
        if not isinstance(puzzle, Order):
            if meaning.intent == "order" and meaning.of("time"):
                return meaning.but(intent="where" if animals else "who_at"), ""
            if meaning.intent == "order":
                return (meaning.but(intent="when"), "") if meaning.of("place") else (None, self._line("no_order"))
            return meaning, ""
        # All were at the one spot, which is at the scene of the deed, and what counts is when.
        places = meaning.of("place")
        is_the_spot = all(self.glossary.phrase(one) in (puzzle.spot, self.case.places[0].where) for one in places)
        if not is_the_spot:
            return None, self._cannot_say(meaning)
        if meaning.intent not in ("where", "when", "who_at", "others_where", "order", "about"):
            return meaning, ""
        asks_where = not meaning.of("time") and (meaning.intent in ("where", "who_at", "others_where"))
        preface = self._line("visited", where=puzzle.spot) if asks_where else ""
        intent = "about" if meaning.intent == "about" and animals else "order"
        return meaning.without("place").but(intent=intent), preface

    def _cannot_say(self, meaning: Meaning) -> str:
        animals, places = meaning.of("animal"), meaning.of("place")
        match meaning.intent:
            case "trait" | "about" if meaning.of("trait"):
                key = "trait"
            case "carried":
                key = "carried" if animals else "carried_at" if places and not meaning.of("thing") else "carrier"
            case "order":
                key = "order" if animals else "who_came" if meaning.of("time") else "others"
            case "where" | "when" if animals and places:
                key = "whether" if meaning.intent == "where" else "when"
            case "where" | "when" if animals:
                key = "own_where" if animals == [self.me] else "where"
            case "company" if animals:
                key = "company"
            case "about":
                key = "about"
            case "others" | "others_where":
                key = "others"
            case _ if places or meaning.of("time"):
                return self._line("unknown_who_at", meaning, **({} if places else {"where": "wo"}))
            case _:
                key = "seen"
        words = self._line(f"unknown_{key}", meaning)
        if key == "about" and len(animals) == 1 and animals != [self.me]:
            words = f"{self._opinion(self._character(animals[0]))} {words}"
        return words

    def _pointer(self, meaning: Meaning) -> str:
        """Who has a card on it. That gives nothing away, because testimony is the same whoever did it."""
        relevance = Relevance(self.glossary, meaning)
        if cards := relevance.exact(self.elsewhere) or relevance.near(self.elsewhere):
            other = cards[0].speaker or ""
            return self._line("ask_themselves" if self.me.but(name=other) in meaning.subjects else "ask", other=other)
        noted = relevance.exact(self.noted) if meaning.subjects else []
        return next((self._line("noted", other=card.speaker or "") for card in noted), "")

    def _character(self, animal: Subject) -> Character:
        return next((one.who for one in self.case.residents if one.who.name == animal.name), self.case.detective)

    # All other questions

    def _to_other(self, meaning: Meaning) -> Response:
        intent, lines = meaning.intent, answer_lines()
        other = next((self._character(one) for one in meaning.of("animal") if one != self.me), None)
        if intent == "opinion":
            return Response("small_talk", opening=self._opinion(other or self.animal))
        if other and intent in follow_ups.ABOUT_ITS_LIFE:
            intent = "other_life"
        if intent in OF_LIFE:
            words = lives.about(self.animal, OF_LIFE[intent], self._avoided(), self.asked.count(intent))
            if intent == "about_self":
                words = f"{words} {lives.about(self.animal, 'hobby', self._avoided())}"
            return Response("pressed" if intent == "rudeness" else "small_talk", opening=words)
        if intent in lines.chat:
            return Response("small_talk", opening=self._pick(lines.chat[intent]))
        if intent in lines.plain:
            return Response("nothing", opening=self._pick(lines.plain[intent], **self._slots(meaning)))
        if intent in follow_ups.ON_THE_LAST_ANSWER:
            return self._to_follow_up(meaning)
        if other and intent in ("other_did_it", "other_lies", "who_is", "where_now"):
            return self._about_another(meaning, other)
        return self._to_question_on_the_case(meaning)

    def _avoided(self) -> list[str]:
        """Small talk that named one of these could be taken for a clue."""
        return [words for term in self.glossary.terms.values() for words in (term.name, term.phrase) if words]

    def _opinion(self, other: Character) -> str:
        return lives.opinion(self.animal, other, self._avoided())

    def _about_another(self, meaning: Meaning, other: Character) -> Response:
        home = next(one.place for one in self.case.residents if one.who == other)
        where = self.glossary.phrase(Subject(sort="place", name=home))
        words = self._line(meaning.intent, who=other.name, species=other.species, where=where)
        about = Meaning(intent="about", subjects=(self.me.but(name=other.name),))
        if meaning.intent != "where_now" and (cards := Relevance(self.glossary, about).exact(self.untold)):
            return replace(self._telling(cards), opening=f"{words} {self._line('only_this')}")
        if meaning.intent == "who_is":
            words = f"{words} {self._opinion(other)}"
        return Response("nothing", opening=words)

    def _to_question_on_the_case(self, meaning: Meaning) -> Response:
        case = self.case
        match meaning.intent:
            case "everything" | "more" | "help" if self.untold or self.withheld:
                return replace(self._telling(self.untold), is_evasive=bool(self.withheld))
            case "everything" if self.told:
                return self._telling(self.told)
            case "everything" if seen := [card for card in self.seen if card.speaker == self.animal.name]:
                return self._pointing_out(seen)
            case "everything" | "more":
                return Response("nothing", opening=self._line("no_more"), closing=self._whom_to_ask())
            case "help":
                return Response(
                    "nothing", opening=self._pick(answer_lines().plain["advice"]), closing=self._whom_to_ask()
                )
            case "whom_to_ask":
                pointer = self._pointer(self.last.meaning) if self.last and self.last.meaning.intent in OF_CARDS else ""
                return Response("nothing", opening=pointer or self._whom_to_ask() or self._line("nobody_to_ask"))
            case "accusation":
                return Response("pressed")
            case "denial":
                return Response("pressed", opening=self._line("denial"))
            case "deed_what":
                return Response("gossip", facts=(case.deed,), opening=self._line("deed_what"))
            case "deed_when":
                return Response("gossip", facts=(puzzle_of(case).premise(),), opening=self._line("deed_when"))
            case "deed_where":
                return Response("nothing", opening=self._line("deed_where", where=case.places[0].where))
            case "suspects":
                names = sorted(case.suspect_names, key=self.animal.name.__eq__)
                who = listed("ich" if name == self.animal.name else name for name in names)
                return Response("nothing", opening=self._line("suspects", who=who))
            case "story" | "story_detail" | "story_where" if nouns := meaning.of("story"):
                noun = max((one.name for one in nouns), key=len)
                about = [text for text in story_of(case) if noun in text]
                fact = min(about, key=lambda text: (self.said.count(text), -sum(one.name in text for one in nouns)))
                return Response("gossip", facts=(fact,), opening=self._line(meaning.intent, thing=noun))
            case "find" | "find_owner" | "find_content" | "find_origin" if finds := meaning.of("find"):
                return Response("shrug", opening=self._line(meaning.intent, thing=finds[0].name))
            case "confront":
                others = [one.name for one in meaning.of("animal") if one != self.me]
                about_me = Relevance(self.glossary, Meaning(intent="about", subjects=(self.me,))).exact(self.noted)
                speaker = next((card.speaker for card in about_me if card.speaker in others), None)
                return Response("shrug", opening=self._line("stands_by" if speaker else "confront", who=speaker or ""))
            case "no_after" | "no_before":
                return Response("nothing", opening=self._line(meaning.intent))
        return Response("gossip", facts=(min(case.gossip, key=self.said.count),))

    def _whom_to_ask(self) -> str:
        return next((self._line("ask", other=card.speaker or "") for card in self.elsewhere), "")

    def _to_follow_up(self, meaning: Meaning) -> Response:
        last = self.last or follow_ups.Last(meaning)
        if meaning.intent == "again":
            cards = [card for card in self.told if card in last.cards]
            return self._telling(cards) if cards else Response("repeat", facts=(last.reply,))
        if meaning.intent == "confirm":
            return self._confirming(meaning, last)
        key = meaning.intent
        if key == "why":
            is_chat = last.meaning.intent in {"opinion", *OF_LIFE, *answer_lines().chat}
            if meaning.subjects or not self.last:
                key, meaning = "why_there", meaning if meaning.of("animal") else meaning.but(subjects=(self.me,))
            elif not last.cards:
                key = "why_chat" if is_chat else "why_not"
        puzzle = puzzle_of(self.case)
        return Response("nothing", opening=self._line(key, meaning, errand=getattr(puzzle, "errand", "")))

    def _confirming(self, meaning: Meaning, last: follow_ups.Last) -> Response:
        """It names whoever has a card on the same animal and time, whether that card bears it out or not."""
        is_alone = any(card.kind == "claim" and " allein " in card.text for card in last.cards)
        about = [one for card in last.cards for one in self.glossary.in_order(self.glossary.about(card))]
        animals = [one for one in about if one.sort == "animal"]
        asked = [one for one in last.meaning.of("animal") if one in animals]
        times = meaning.of("time") or [one for one in about if one.sort == "time" and self.case.kind != Order.key]
        traits = [one for one in about if one.sort == "trait"]
        subjects = (*(asked or animals or [self.me])[:1], *times, *traits)
        pointer = self._pointer(Meaning(intent="trait" if traits else "where", subjects=subjects))
        company = (one for one in animals if one != self.me and one.name in self.case.suspect_names)
        if not pointer and any(card.kind == "alibi" for card in last.cards):
            pointer = next((self._line("ask", other=one.name) for one in company), "")
        key = "confirm_alone" if is_alone else "confirm" if pointer else "confirm_nobody"
        if is_alone and last.cards[1:] and pointer:
            pointer = f"{self._line('confirm_the_rest')} {pointer}"
        elif is_alone:
            pointer = ""
        return Response("nothing", opening=self._line(key), closing=pointer)
