"""One round of an assembly: who answers, who is won or lost by it, who reacts, and how the chair steers."""

from dataclasses import dataclass

from cases.logic.world import Character
from cases.script import lines, mentions
from cases.script.answers import OF_LIFE, answer_lines
from cases.script.talk import Beat, Turn
from cases.script.voices import voices_of
from games.detective.rules.conversation import MOODS, key_to
from games.detective.rules.saga import assembly_words as words
from games.detective.rules.saga.meeting import FEWEST_ROUNDS, MOST_ROUNDS, Hall
from games.detective.rules.saga.remarks import Matter, Remark
from games.detective.rules.saga.speech import Floor

# How many answer when all are addressed, and how many animals speak in a round at most.
ANSWERING, SPEAKING = 2, 3
# How often an animal that is told off by another answers back.
RETORTING = 0.6
REPLIES: dict[Matter, words.Lines] = {
    "appeal": words.APPEALED,
    "alibi": words.NOT_HERE,
    "blame": words.NO_FINGER,
    "unclear": words.PUZZLED,
    "deed": words.DISMAYED,
    "aside": words.LISTENING,
    "opinion": words.NO_FINGER,
}
REBUKES: dict[Matter, words.Lines] = {
    "rude": words.MANNERS,
    "alibi": words.NO_INTERROGATION,
    "blame": words.NO_CHARGE,
}


@dataclass
class Discussion:
    hall: Hall
    floor: Floor
    remark: Remark
    won: list[str]
    wishing: list[str]
    # What the last answer was, as a key of `words.REACTIONS`.
    _last: str = ""
    _has_offended: bool = False

    def answer(self) -> None:
        """Words to all win one animal at most. Harsh words that win nobody lose the last one won."""
        remark, floor, before = self.remark, self.floor, len(self.won)
        if remark.matter == "deed":
            told = (one.strip() for one in mentions.sentences(floor.scrub(floor.case.deed)))
            floor.say(floor.chair, "fixed", words.RECAP, *(one for one in told if not one.endswith("?")))
        elif floor.chair in remark.to or remark.matter == "advice":
            self._chair_answers()
            return
        for who in [who for who in remark.to if who != floor.chair] or self._volunteers():
            self._answers(who, may_be_won=len(self.won) == before)
        if len(self.won) == before and (remark.manner == "wants_pressure" or remark.matter == "rude"):
            self._has_offended = True
            allies = [who for name in self.won for who in floor.others if who.name == name and who not in remark.to]
            if allies:
                self.won.remove(allies[-1].name)
                floor.parts[:] = [part for part in floor.parts if part.speaker != allies[-1]]
                withdrawal = floor.pick(words.PUT_OFF)
                floor.say(allies[-1], "takes_offence", withdrawal, mood="angry", facts=[withdrawal])
                self._last = ""

    def go_on(self, rounds: int) -> None:
        """The others react, and the chair has the last word or gives it to someone who is not won yet."""
        floor, matter = self.floor, self.remark.matter
        if matter == "unclear":
            floor.say(floor.chair, "presides", floor.pick(words.REPHRASE))
            return
        rebuke = REBUKES.get(matter) or (words.ORDER if self._has_offended else ())
        notice = {FEWEST_ROUNDS: words.HALFWAY, MOST_ROUNDS - 1: words.LAST_ROUND}.get(rounds, "")
        is_content = self.hall.resonates(len(self.won))
        has_presided = any(part.speaker == floor.chair for part in floor.parts)
        is_calling = rounds % 2 == 0 and not (rebuke or notice or is_content or has_presided or self.remark.about)
        if is_calling and len(floor.parts) < SPEAKING and self._call_on_someone():
            return
        self._react()
        if rebuke or notice:
            scolding = floor.pick(rebuke) if rebuke else ""
            floor.say(floor.chair, "fixed", scolding, notice, mood="angry" if self._has_offended else "neutral")
        elif is_content and not has_presided:
            floor.say(floor.chair, "presides", floor.pick(words.CONTENT), mood="happy")

    # Who speaks

    def _silent(self) -> list[Character]:
        """Those who have not spoken in this round, beginning with whoever has been quiet for longest."""
        floor = self.floor
        last_heard = {line.speaker: at for at, line in enumerate(floor.before)}
        others = [who for who in floor.others if all(part.speaker != who for part in floor.parts)]
        return sorted(floor.dice.sample(others, len(others)), key=lambda who: last_heard.get(who.name, -1))

    def _volunteers(self) -> list[Character]:
        """First whoever has asked for just this, then those who are still to be won."""
        remark = self.remark

        def rank(who: Character) -> tuple[bool, bool]:
            return not (who.name in self.wishing and self._gives_in(who)), who.name in self.won

        ranked = sorted((who for who in self._silent() if who != remark.about), key=rank)
        return ranked[: 1 if remark.matter in ("unclear", "deed") else ANSWERING]

    def _is_suited(self, who: Character) -> bool:
        key, remark = key_to(who), self.remark
        if who.name in self.won or remark.matter in ("rude", "unclear"):
            return False
        return key == remark.manner if key else remark.manner != "wants_pressure" and remark.matter not in REBUKES

    def _gives_in(self, who: Character) -> bool:
        return self._is_suited(who) and (bool(self.remark.to) or not key_to(who) or who.name in self.wishing)

    # Answers

    def _answers(self, who: Character, *, may_be_won: bool) -> None:
        floor, remark, key = self.floor, self.remark, key_to(who)
        is_harsh = remark.manner == "wants_pressure"
        if remark.matter == "rude":
            floor.say(who, "takes_offence", floor.life(who, "rudeness"), mood="angry")
            self._last = "takes_offence"
        elif may_be_won and self._gives_in(who):
            self.won.append(who.name)
            reply, pledge = self._reply(who) or self._in_its_voice(who, "opens_up"), floor.pick(words.PLEDGES)
            thaw = floor.pick(words.THAWS) if self._last == "life" else ""
            floor.say(who, "gives_in", reply, thaw, pledge, mood="happy", facts=[pledge])
            self._last = self._last if self._last in ("joke", "gossip") else "gives_in"
        elif is_harsh and (who.name in self.won or not key):
            floor.say(who, "takes_offence", self._in_its_voice(who, "pressed"), mood="angry")
            self._last = "takes_offence"
        elif who.name in self.won or remark.matter == "unclear" or not key or remark.matter in REBUKES:
            reply = self._reply(who) or floor.pick(words.LISTENING)
            floor.say(who, "answers", reply, mood="happy" if who.name in self.won else "neutral")
        else:
            is_close = self._is_suited(who)
            wish = floor.pick(words.PERSONALLY if is_close else words.WISHES[key])
            reply = self._reply(who) or self._in_its_voice(who, "pressed" if is_harsh else key)
            floor.say(who, "holds_out", reply, wish, mood=MOODS[key], facts=[wish])
            self.wishing.append(who.name)
            self._last = self._last or ("" if is_close else "holds_out")

    def _reply(self, who: Character) -> str:
        """To what was asked, apart from whether the animal is won. Empty where only the manner counts."""
        floor, remark = self.floor, self.remark
        self._last = ""
        match remark.matter:
            case "life":
                self._last = "joke" if remark.intent == "joke" else "life"
                return floor.life(who, OF_LIFE[remark.intent])
            case "opinion" if remark.about:
                return floor.opinion(who, remark.about)
            case "news" | "deed" if who.name in self.won or not key_to(who):
                heard = " ".join(floor.said)
                news = next((one for one in map(floor.scrub, floor.case.gossip) if one not in heard), "")
                self._last = "gossip" if news else ""
                return f"{floor.pick(words.HEARSAY)} {news}" if news else floor.pick(words.NO_NEWS)
            case "finds":
                is_moved = who.name in self.won or key_to(who) in (None, "wants_proof")
                return floor.pick(words.IMPRESSED if is_moved else words.UNIMPRESSED)
            case "chat" | "aside" if small_talk := self._small_talk(who):
                return small_talk
        return floor.pick(REPLIES[remark.matter]) if remark.matter in REPLIES else ""

    def _small_talk(self, who: Character) -> str:
        known = answer_lines().plain | answer_lines().chat | {"greeting": words.GREETED}
        if not (choices := known.get(self.remark.intent)):
            return ""
        slots = {"species": who.species, "here": "in der Versammlung", "city": self.floor.case.city}
        return self.floor.pick(choices, name=who.name, **slots)

    def _in_its_voice(self, who: Character, beat: Beat) -> str:
        """The lead-in alone, since a conversation's closings name buttons that an assembly does not have."""
        floor = self.floor
        turn = Turn(
            speaker=who,
            detective=floor.case.detective.name,
            tone=floor.case.tone,
            beat=beat,
            mood="neutral",
            question="",
            closing=" ",
        )
        return lines.reply(turn, floor.dice, floor.said).strip()

    # The others and the chair

    def _react(self) -> None:
        floor, about, silent = self.floor, self.remark.about, self._silent()
        answered = [part.speaker for part in floor.parts if part.speaker != floor.chair]
        if not (answered and silent) or len(answered) >= SPEAKING or any(p.cue == "presides" for p in floor.parts):
            return
        other = answered[-1]
        if about in silent and self.remark.matter == "blame":
            floor.say(about, "reacts", floor.pick(words.SUSPECTED), mood="angry")
        elif about in silent and self.remark.matter == "opinion":
            views = (one.strip() for one in mentions.sentences(floor.opinion(about, other)))
            heard = " ".join(floor.said).replace(about.name, other.name)
            view = next((one for one in views if other.name in one and one not in heard), "").removeprefix("Und ")
            floor.say(about, "reacts", floor.pick(words.TALKED_ABOUT), view[:1].upper() + view[1:], mood="surprised")
        elif self._last:
            self._comment(silent[0], other, may_retort=len(answered) == 1)
        elif not self._has_offended and self.remark.matter not in REBUKES:
            self._give_a_tip(silent)

    def _comment(self, who: Character, other: Character, *, may_retort: bool) -> None:
        floor, book = self.floor, words.REACTIONS[self._last]
        own = [line for voice in voices_of(who.stats) for line in book.get(voice, ())]
        fresh = [line for line in own if floor.last_heard(line) < 0]
        comment = floor.pick(fresh or book[None], other=other.name)
        floor.say(who, "reacts", comment, mood="happy" if who.name in self.won else "sly")
        if (
            may_retort
            and self._last == "holds_out"
            and "shy" not in voices_of(who.stats)
            and floor.dice.random() < RETORTING
        ):
            floor.say(other, "reacts", floor.pick(words.RETORTS, other=who.name), mood="angry")

    def _give_a_tip(self, silent: list[Character]) -> None:
        allies = [who for who in silent if who.name in self.won]
        unknown = [(who, key) for who in silent if (key := key_to(who)) and who.name not in self.won]
        if allies and unknown:
            other, key = unknown[0]
            tip = self.floor.pick(words.TIPS[key], other=other.name)
            self.floor.say(allies[0], "reacts", tip, mood="happy", facts=[tip])
            self.wishing.append(other.name)

    def _chair_answers(self) -> None:
        floor, matter = self.floor, self.remark.matter
        if matter in REBUKES or matter == "unclear":
            return
        reply = self._reply(floor.chair) if matter in ("life", "opinion", "chat", "aside") else ""
        self._last, reply = "", reply or floor.pick(words.ADVICE)
        if not self._call_on_someone(reply):
            floor.say(floor.chair, "presides", reply)

    def _call_on_someone(self, *first: str) -> bool:
        floor = self.floor
        waiting = [who for who in self._silent() if who.name not in self.won]
        if not waiting:
            return False
        who = min(waiting, key=lambda who: who.name in self.wishing)
        call, key = floor.pick(words.CALLS, other=who.name), key_to(who)
        floor.say(floor.chair, "presides", *first, call, facts=[call])
        wish = floor.pick(words.WISHES[key] if key else words.WILLING)
        floor.say(who, "holds_out", floor.pick(words.CALLED), wish, mood=MOODS[key] if key else "neutral", facts=[wish])
        self.wishing.append(who.name)
        self._last = ""
        return True
