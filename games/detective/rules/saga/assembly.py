"""The assembly between two chapters. Its resonance is never shown: it is how many animals have been won over."""

from dataclasses import dataclass
from random import Random

from cases.logic.world import Character, Tone
from cases.script import answers, lines, mentions, understanding
from cases.script.talk import TOPICS, Beat, Turn
from common.frozen import Frozen
from games.detective.rules.conversation import MOODS, PRESSING, key_to
from games.detective.rules.saga.actions import Address, Manner
from games.detective.rules.saga.speech import Line
from lobby.rules import names
from lobby.rules.base import Refused

FEWEST_ROUNDS, MOST_ROUNDS = 6, 12
RESONANCE = 4
WORDS: dict[Manner, str] = {
    "wants_charm": TOPICS["small_talk"],
    "wants_pressure": PRESSING,
    "wants_proof": "Schau mal, was ich gefunden habe!",
}
GUIDANCE: dict[Beat, tuple[str, ...]] = {
    "wants_charm": ("Plaudere erst nett mit mir, dann taue ich auf.", "Ein nettes Wort würde helfen."),
    "wants_pressure": ("Da musst du schon streng sein.", "Ich rede erst, wenn du richtig streng wirst."),
    "wants_proof": ("Zeig mir deine Funde, dann rede ich.", "Erst will ich deine Funde sehen."),
    "opens_up": ("Auf mich kannst du zählen.", "Meine Stimme hast du.", "Ich bin dabei. Frag auch die anderen!"),
}
OPENING = (
    "Ruhe bitte! Wir sind wegen der großen Tat hier, und jeder weiß ein bisschen was. "
    "Nur will jeder anders gefragt werden: lieb, streng oder mit einem Fundstück. Du hast das Wort."
)
YIELDING = "So einig waren wir uns lange nicht! Und sieh an, da wird etwas nach vorn gereicht. Das ist für dich."
FRUITLESS = "Mehr wird heute niemand sagen, das sehe ich an den Gesichtern. Die Versammlung ist geschlossen."
HALFWAY = "Wir können jederzeit schließen. Aber ich glaube, hier traut sich jemand noch nicht."
PUT_OFF = ("Also, so redet man hier nicht. Ich sage jetzt auch nichts mehr.", "Das war nicht nett. Dann eben nicht.")
AGREEING = ("Hört, hört!", "Endlich sagt es mal jemand!", "Na also, es geht doch.", "Das hätte ich nicht gedacht.")


@dataclass(frozen=True)
class Hall:
    chair: Character
    members: tuple[Character, ...]
    guests: tuple[Character, ...]
    opening: str
    gossip: tuple[str, ...]
    detective: str
    tone: Tone
    seed: str

    @property
    def speakers(self) -> tuple[Character, ...]:
        return (*self.members, *self.guests)


class Meeting(Frozen):
    round: int = 0
    won: tuple[str, ...] = ()
    addressed: str = ""
    lines: tuple[Line, ...] = ()
    said: tuple[str, ...] = ()
    is_over: bool = False
    has_yielded: bool = False

    @property
    def may_close(self) -> bool:
        return self.round >= FEWEST_ROUNDS and not self.is_over


def begin(hall: Hall) -> Meeting:
    return Meeting(lines=(Line(speaker=hall.chair.name, text=hall.opening or OPENING, mood="happy"),))


def close(hall: Hall, meeting: Meeting) -> Meeting:
    if not meeting.may_close:
        raise Refused(f"Vor Runde {FEWEST_ROUNDS} schließt {hall.chair.name} keine Versammlung.")
    return _closed(hall, meeting.but(lines=()))


def address(hall: Hall, meeting: Meeting, action: Address) -> tuple[Meeting, Turn | None]:
    if meeting.is_over or action.round != meeting.round:
        return meeting, None
    typed = names.visible(action.text)
    if not (typed or action.manner):
        raise Refused("Tippe etwas ein oder wähle, wie du fragen willst.")
    by_name = {who.name: who for who in hall.speakers}
    called = mentions.mentioned(by_name, typed)
    animal = by_name.get(called.pop() if len(called) == 1 else action.animal)
    if animal is None:
        raise Refused("Wähle, wen du ansprichst.")
    dice, manner = Random(f"{hall.seed}/{meeting.round}"), action.manner or _manner_of(typed)
    beat = _beat(animal, manner, is_won=animal.name in meeting.won)
    question = typed or WORDS[manner or "wants_charm"]
    turn = _turn(hall, meeting, animal, beat, question)
    words = lines.reply(turn, dice, meeting.said, GUIDANCE.get(beat, ()))
    reply = Line(speaker=animal.name, text=words, mood=turn.mood, is_free=True)
    meeting = meeting.but(round=meeting.round + 1, addressed=animal.name, said=(*meeting.said, reply.text))
    others = [who for who in hall.speakers if who != animal]
    if beat == "opens_up":
        won, aside = (*meeting.won, animal.name), Line(speaker=dice.choice(others).name, text=dice.choice(AGREEING))
    elif manner == "wants_pressure" and (allies := [name for name in meeting.won if name != animal.name]):
        won = tuple(name for name in meeting.won if name != allies[-1])
        aside = Line(speaker=allies[-1], text=dice.choice(PUT_OFF), mood="angry")
    else:
        won, aside = meeting.won, Line(speaker=dice.choice(others).name, text=_gossip(hall, meeting), mood="sly")
    meeting = meeting.but(won=won, said=(*meeting.said, aside.text))
    meeting = meeting.but(lines=(Line(speaker=hall.detective, text=question), reply, aside))
    if meeting.round >= MOST_ROUNDS or (meeting.may_close and _resonates(hall, meeting)):
        return _closed(hall, meeting.but(lines=(reply,))), turn
    if meeting.round == FEWEST_ROUNDS and aside.mood != "angry":
        meeting = meeting.but(lines=(*meeting.lines[:2], Line(speaker=hall.chair.name, text=HALFWAY)))
    return meeting, turn


def _manner_of(typed: str) -> Manner | None:
    if understanding.is_accusation(typed):
        return "wants_pressure"
    if any(word in typed.casefold() for word in ("gefunden", "beweis", "fundstück", "schau mal", "spur")):
        return "wants_proof"
    return "wants_charm" if answers.is_kind(typed) else None


def _beat(animal: Character, manner: Manner | None, *, is_won: bool) -> Beat:
    key = key_to(animal)
    if manner == "wants_pressure" and (is_won or key is None):
        return "pressed"
    if is_won:
        return "gossip"
    return "opens_up" if key is None or key == manner else key


def _gossip(hall: Hall, meeting: Meeting) -> str:
    return min(hall.gossip, key=" ".join(meeting.said).count)


def _turn(hall: Hall, meeting: Meeting, animal: Character, beat: Beat, question: str) -> Turn:
    return Turn(
        speaker=animal,
        detective=hall.detective,
        tone=hall.tone,
        beat=beat,
        mood=MOODS.get(beat, "neutral"),
        question=question,
        facts=(_gossip(hall, meeting),) if beat == "gossip" else (),
        names=tuple(who.name for who in (hall.chair, *hall.speakers)),
    )


def _resonates(hall: Hall, meeting: Meeting) -> bool:
    return len(meeting.won) >= min(RESONANCE, len(hall.speakers))


def _closed(hall: Hall, meeting: Meeting) -> Meeting:
    yields = _resonates(hall, meeting)
    last = Line(speaker=hall.chair.name, text=YIELDING if yields else FRUITLESS, mood="happy" if yields else "sad")
    return meeting.but(is_over=True, has_yielded=yields, lines=(*meeting.lines, last))
