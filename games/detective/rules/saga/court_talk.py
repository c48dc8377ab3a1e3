"""The detective's own words in court. They cost no patience and prove nothing: only a card is ever ruled on.

Nothing here asks whether a card would help, so an argument that is right gets the same answer as one that is wrong.
"""

import re
from dataclasses import dataclass
from random import Random

from cases.logic.case import Card
from cases.logic.world import Character
from cases.script import addressing, understanding
from cases.script.answers import OF_CARDS, OF_LIFE, answer_lines
from cases.script.group_talk import Round
from cases.script.relevance import Relevance
from cases.script.subjects import Glossary
from cases.script.talk import Meaning, Subject
from common.german import listed
from games.detective.rules.saga import court, points
from games.detective.rules.saga import court_words as words
from games.detective.rules.saga.actions import Argue
from games.detective.rules.saga.court import Court, Hearing, Trial
from games.detective.rules.saga.speech import LINES_KEPT, Floor, voiced
from lobby.rules import names
from lobby.rules.base import Refused

MOST_CITED, MOST_TOLD = 4, 2
# From so many words on, a statement that fits no pattern is taken for an argument.
SHORTEST_SPEECH = 3
# Children leave out question marks.
QUESTION = re.compile(
    r"(?:(?:und|aber|also) )?(?:w(?:o\w*|er|en|em|as|ie\w*|ann|arum|eshalb|elche\w?)|\w+st du|war|hat|kann|gibt|stimmt"
    r"|erzähl|sag)\b"
)
REASONING = re.compile(r"\b(?:weil|denn|deshalb|darum|also|einspruch|beweis\w*|alibi|unschuldig|schuldig|spur|karte)\b")
ASKS_THE_JUDGE = re.compile(r"\b(?:(?:muss|soll) ich|welche karte|hilf\w*|tipp|nicht weiter)\b")
ASKS_FOR_A_VERDICT = re.compile(r"\b(?:urteil|verurteil\w*|freispruch|sprich (?:\w+ ){1,3}(?:frei|schuldig))\b")
OF_THE_ACCUSED = re.compile(r"\b(?:du|dich|dir|dein\w*|stimmt nicht|gelogen)\b")
ABOUT_A_FIB = re.compile(r"\bdu (?:\w+ ){0,3}(?:gelogen|angelogen|geflunkert|geschwindelt)|(?:lügst|flunkerst) du")
KINDS = {"alibi": re.compile(r"alibi|woanders|ganze zeit"), "trace": re.compile(r"spur|passt")}
COURTESY = re.compile(r"\b(?:hohes gericht|euer ehren|(?:herr|frau) richter(?:in)?)\b", re.IGNORECASE)
ARGUING = {*OF_CARDS, *understanding.STERN, "confront", "showing", "trust", "other_did_it", "other_lies"}
RETORTS = {
    "confirm": words.NO_WITNESS,
    **dict.fromkeys(("sure", "source", "again", "more", "why", "how_long"), words.STANDS_BY),
    **dict.fromkeys(("deed_who", "other_did_it", "other_lies", "who_lies"), words.NO_FINGER),
    **dict.fromkeys(("deed_when", "deed_how", "deed_what", "deed_where"), words.YOUR_JOB),
    "deed_why": words.NO_MOTIVE,
}


def argue(room: Court, trial: Trial, action: Argue) -> tuple[Trial, Round | None]:
    hearing = trial.hearing
    if not hearing or hearing.outcome or hearing.round != action.round:
        return trial, None
    if not (text := names.visible(action.text)):
        raise Refused("Tippe ein, was du sagen willst.")
    floor = _floor(room, hearing)
    exchange = Exchange(room, hearing, floor, Glossary.of(room.case, court.at_hand(room, hearing)))
    exchange.answer(text)
    hearing = hearing.but(
        round=hearing.round + 1,
        ruling="",
        lines=voiced(hearing.lines),
        talk=(*voiced(hearing.talk), *floor.lines(text))[-LINES_KEPT:],
        cited=exchange.cited,
    )
    return trial.but(hearing=hearing), _round(room, hearing, floor, text)


def raised(room: Court, hearing: Hearing) -> Round | None:
    """For a model to voice the defence that was just raised, and the point stays word for word."""
    *before, line = hearing.lines
    if not line.is_free:
        return None
    floor = _floor(room, hearing.but(lines=tuple(before)))
    floor.say(floor.others[0], "objects", line.text, mood=line.mood, facts=[line.text])
    return _round(room, hearing, floor, "")


def _floor(room: Court, hearing: Hearing) -> Floor:
    accused = next(one.who for one in room.case.suspects if one.who.name == hearing.accused)
    dice = Random(f"{room.case.seed}/{hearing.round}")
    return Floor(room.case, room.judge, (accused,), (*hearing.lines, *hearing.talk), dice)


def _round(room: Court, hearing: Hearing, floor: Floor, question: str) -> Round | None:
    own = tuple(card.text for card in _testimony(room, hearing)) if question else ()
    floor.parts[:] = [part.but(testimony=own) if part.speaker != room.judge else part for part in floor.parts]
    return floor.round("defence" if room.defendant else "accusation", question)


def _testimony(room: Court, hearing: Hearing) -> list[Card]:
    """The accused repeats what the notebook has, and stands by a fib until it is disproved. No clue is new."""
    knows = room.investigation.knows
    own = [card for card in room.case.cards if card.speaker == hearing.accused]
    fibs = {point.time for point in court.all_points(room, hearing) if point.kind in ("elsewhere", "fib")}
    upheld = {point.time for point in court.open_points(room, hearing) if point.kind in ("elsewhere", "fib")}
    if room.defendant:
        upheld -= {card.time for card in own if card.kind == "admission" and knows(card.id)}
    return [
        card
        for card in own
        if (card.time not in fibs - upheld if card.kind == "claim" else knows(card.id) and card.time not in upheld)
    ]


@dataclass
class Exchange:
    room: Court
    hearing: Hearing
    floor: Floor
    glossary: Glossary
    # The cards to offer, if the judge has asked for one.
    cited: tuple[str, ...] | None = None

    @property
    def accused(self) -> Character:
        return self.floor.others[0]

    @property
    def _me(self) -> Subject:
        return Subject(sort="animal", name=self.accused.name)

    @property
    def point(self) -> points.Point:
        return court.open_points(self.room, self.hearing)[0]

    def answer(self, text: str) -> None:
        floor, judge, plain = self.floor, self.room.judge, COURTESY.sub("", text)
        call = addressing.addressed(plain, Glossary((judge, self.accused)))
        meaning = understanding.read(call.words, self.glossary, self.accused.name).meaning
        intent, is_to_judge = meaning.intent, judge.name in call.names or plain != text
        is_question = text.endswith("?") or bool(QUESTION.match(call.words))
        subjects = [one for one in self.glossary.named(plain) if one.sort != "story"]
        is_of_case = any(one.name not in call.names for one in subjects) or bool(REASONING.search(call.words))
        is_a_speech = intent in ("", "telling") and len(call.words.split()) >= SHORTEST_SPEECH
        if intent == "rudeness":
            if not is_to_judge:
                floor.say(self.accused, "takes_offence", floor.life(self.accused, "rudeness"), mood="angry")
            floor.say(judge, "fixed", floor.pick(words.MANNERS), mood="angry")
        elif intent in ("advice", "whom_to_ask") or ASKS_THE_JUDGE.search(call.words):
            floor.say(judge, "fixed", self._at_issue(), self._worded(words.ADVICE[self.point.kind]))
        elif ASKS_FOR_A_VERDICT.search(call.words):
            self._steer(words.IMPARTIAL)
        elif is_question and ABOUT_A_FIB.search(call.words) and (story := self._own_story()):
            self._tell(story)
        elif intent in understanding.STERN and is_question:
            floor.say(self.accused, "objects", self._denial(), mood="angry")
            self._steer(words.NO_ANSWER)
        elif not is_question and (is_of_case or intent in ARGUING or is_a_speech):
            is_bare = intent in understanding.STERN and not is_of_case and "nicht" not in call.words.split()
            self._argument(subjects, call.words, is_bare=is_bare)
        elif is_to_judge:
            self._steer(words.IMPARTIAL if is_question else words.TO_THE_POINT)
        else:
            self._question(meaning, is_question=is_question)

    def _denial(self) -> str:
        return self.floor.pick(words.SWEARS if self.room.defendant else words.DENIES)

    def _argument(self, subjects: list[Subject], said: str, *, is_bare: bool) -> None:
        """A bare one only accuses. One about another point is put off, since its card would miss."""
        floor, point, me = self.floor, self.point, self._me
        meant = [*subjects, *([me] if OF_THE_ACCUSED.search(said) and point.kind != "anyone" else [])]
        rivals = {one.name for one in subjects if one != me} & {*self.room.case.suspect_names}
        times = {one.name for one in subjects if one.sort == "time"}
        # Whoever gives another an alibi has one too.
        cards = court.at_hand(self.room, self.hearing)
        linked = {card.suspect for card in cards if (card.kind, card.speaker) == ("alibi", point.suspect)}
        is_off = {
            "anyone": rivals and rivals.isdisjoint({point.suspect, *linked}),
            "time": point.time not in times and (times or rivals),
            "elsewhere": point.time not in times and (times or (rivals and me not in meant)),
        }.get(point.kind)
        if is_off:
            self._steer(words.OFF_THE_POINT)
            return
        is_friend = bool(self.room.defendant)
        retort = self._denial() if is_bare else floor.pick(words.HOPES if is_friend else words.DOUBTS)
        floor.say(self.accused, "answers" if is_friend else "objects", retort, mood="nervous" if is_friend else "sly")
        named = listed(one.name if one.sort == "animal" else f"„{one.name}“" for one in subjects[:3])
        lead = floor.pick(words.TAKES_UP, subjects=named) if subjects else floor.pick(words.ONLY_WORDS)
        demand = floor.pick(words.ASKS_FOR_CARD)
        floor.say(self.room.judge, "asks_for_card", lead, demand, facts=[demand])
        if point.time and not times and (me in meant or not subjects):
            meant.append(Subject(sort="time", name=point.time))
        self.cited = self._cards_about(meant, said)

    def _cards_about(self, subjects: list[Subject], said: str) -> tuple[str, ...]:
        """The cards at hand that speak of most of what was named, whatever they say of it."""
        admitted = list(map(self.room.case.card, self.hearing.admitted))
        cards = [card for card in court.at_hand(self.room, self.hearing) if not points.repeats(card, admitted)]
        kinds = {kind for kind, pattern in KINDS.items() if pattern.search(said)}
        shared = {card.id: len(self.glossary.about(card) & {*subjects}) + (card.kind in kinds) for card in cards}
        cards.sort(key=lambda card: (not card.thing, card.kind == "claim", card.suspect != self.point.suspect))
        most = max(shared.values(), default=0)
        return tuple(card.id for card in cards if most and shared[card.id] == most)[:MOST_CITED]

    def _question(self, meaning: Meaning, *, is_question: bool) -> None:
        floor, accused, intent = self.floor, self.accused, meaning.intent
        others = {one.who.name: one.who for one in self.room.case.residents}
        other = next((others[one.name] for one in meaning.of("animal") if one.name in others), None)
        if intent in (*OF_CARDS, "everything", "likewise"):
            self._testify(meaning)
        elif intent in OF_LIFE:
            floor.say(accused, "answers", floor.life(accused, OF_LIFE[intent]))
            self._steer(words.TO_THE_POINT)
        elif intent == "opinion" and other:
            floor.say(accused, "answers", floor.opinion(accused, other))
            self._steer(words.TO_THE_POINT)
        elif intent in answer_lines().chat:
            floor.say(accused, "answers", floor.pick(words.GRATEFUL if self.room.defendant else words.POLITE))
            self._steer(words.TO_THE_POINT)
        elif intent or is_question:
            floor.say(accused, "answers", floor.pick(RETORTS.get(intent, words.CANNOT_SAY)), mood="nervous")
            self._steer(words.NO_ANSWER)
        else:
            floor.say(accused, "answers", floor.pick(words.PUZZLED), mood="surprised")
            self._steer(words.NOT_FOLLOWED)

    def _own_story(self) -> list[Card]:
        return [card for card in _testimony(self.room, self.hearing) if card.kind in ("claim", "admission")]

    def _testify(self, meaning: Meaning) -> None:
        floor, own, story = self.floor, _testimony(self.room, self.hearing), self._own_story()
        relevance, is_of_itself = Relevance(self.glossary, meaning), meaning.of("animal") == [self._me]
        if meaning.intent != "everything":
            own = relevance.exact(own) or relevance.near(own)
        if told := [card for card in own if is_of_itself and card in story] or own:
            self._tell(told)
            return
        noted = relevance.exact(court.at_hand(self.room, self.hearing))
        other = next((c.speaker for c in noted if not c.is_seen and c.speaker not in (None, self.accused.name)), None)
        reply = floor.pick(words.LOOK_IT_UP, other=other) if other else floor.pick(words.CANNOT_SAY)
        floor.say(self.accused, "answers", reply)
        self._steer(words.NO_ANSWER)

    def _tell(self, cards: list[Card]) -> None:
        floor = self.floor
        told = sorted(cards, key=lambda card: floor.last_heard(card.text))[:MOST_TOLD]
        is_awkward, facts = any(card.kind == "admission" for card in told), [card.text for card in told]
        is_repeated = all(floor.last_heard(fact) >= 0 for fact in facts)
        lead = floor.pick(words.REPEATS if is_repeated else words.OWNS_UP if is_awkward else words.TESTIFIES)
        floor.say(self.accused, "answers", lead, *facts, mood="nervous" if is_awkward else "neutral", facts=facts)
        floor.say(self.room.judge, "presides", floor.pick(words.ON_RECORD))

    def _steer(self, leads: tuple[str, ...]) -> None:
        """The judge says what is at issue, but not twice running."""
        floor, issue = self.floor, self._at_issue()
        issue = "" if leads is not words.OFF_THE_POINT and issue in floor.said[-1 - len(floor.parts)] else issue
        floor.say(self.room.judge, "presides", floor.pick(leads), issue, facts=[issue])

    def _at_issue(self) -> str:
        return self._worded(words.AT_ISSUE[self.point.kind])

    def _worded(self, text: str) -> str:
        return court.filled(self.room, text, self.hearing, self.point)
