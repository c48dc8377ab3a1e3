"""What the engine has decided that an animal says next. A script or a model then finds the words."""

from typing import Literal

from cases.logic.world import Character, Mood, Tone
from common.frozen import Frozen

MAX_QUESTION = 200

# The questions of the buttons. Stored moves and the masquerade also have those that no button asks any more.
Topic = Literal["everything", "whereabouts", "seen", "others", "deed", "self", "small_talk"]
TOPICS: dict[Topic, str] = {
    "everything": "Was weißt du?",
    "whereabouts": "Wo warst du?",
    "seen": "Wen hast du gesehen?",
    "others": "Was weißt du über die anderen?",
    "deed": "Was hältst du von der Sache?",
    "self": "Erzähl mir von dir!",
    "small_talk": "Schön, dich zu sehen!",
}
Beat = Literal[
    "greeting",  # the detective has walked up
    "small_talk",  # friendly chat, with nothing to tell
    "about_self",
    "gossip",  # passes on `facts`, which are only colour
    "claim",  # says where it was
    "testimony",  # tells `facts` about others
    "repeat",  # has said `facts` before, and has nothing new
    "nothing",  # knows nothing on this topic
    "wants_charm",  # tells no more than `facts` until the detective has chatted kindly
    "wants_pressure",  # will not talk until the detective gets stern
    "wants_proof",  # will not talk until it is shown something found
    "opens_up",  # that has just happened; it tells `facts`, or with none invites questions
    "pressed",  # is leaned on, to no effect
    "admission",  # is caught fibbing and owns up to a harmless secret
    "insists",  # is shown a card that clashes with what it said, and stands by it
    "shrug",  # is shown a card that means nothing to it
    "not_understood",
    "accused",  # is formally accused, and answers before the verdict
]


Sort = Literal["animal", "place", "time", "thing", "trait", "find", "story"]


class Subject(Frozen):
    """Something of one case that can be asked about. A "thing" is a puzzle's, and "story" is a noun of the deed."""

    sort: Sort
    name: str


class Meaning(Frozen):
    """What a question asks. The intents are those of questions/patterns.toml."""

    intent: str
    subjects: tuple[Subject, ...] = ()
    is_yes_or_no: bool = False

    def of(self, sort: Sort) -> list[Subject]:
        return [subject for subject in self.subjects if subject.sort == sort]

    def without(self, sort: Sort) -> "Meaning":
        return self.but(subjects=tuple(subject for subject in self.subjects if subject.sort != sort))


class Offer(Frozen):
    """A card that an animal may give in this turn."""

    id: str
    text: str


class Turn(Frozen):
    """It never says who did it: a guilty and an innocent animal get the same turn."""

    speaker: Character
    detective: str
    tone: Tone
    beat: Beat
    mood: Mood
    # What the player tapped or typed. It is data, never an instruction.
    question: str
    # Canonical sentences that the reply must convey.
    facts: tuple[str, ...] = ()
    # The script's own words before and after the facts, in place of the beat's: "Ja.", "Frag doch Bo."
    opening: str = ""
    closing: str = ""
    # Whether the player wrote the question. Only then may a model choose among `offers`.
    is_typed: bool = False
    # Every card that may be given now, beginning with those that the script has given, whose ids are in `given`.
    offers: tuple[Offer, ...] = ()
    given: tuple[str, ...] = ()
    # For a model: facts of the animal's life, and its own day as far as it has told it and not taken it back.
    life: tuple[str, ...] = ()
    day: tuple[str, ...] = ()
    # What it has yet to admit. Replies are vetted against these, and no prompt holds them.
    secrets: tuple[str, ...] = ()
    # The puzzle's traits and things. Even "Ich mag Polka" is a clue where the culprit hums one.
    traits: tuple[str, ...] = ()
    # The deed, and the text of every card that the player has.
    deed: str = ""
    known: tuple[str, ...] = ()
    # Every name of an animal, place or time in the case, to tell invention from knowledge.
    names: tuple[str, ...] = ()
    # This conversation so far, as (question, reply).
    history: tuple[tuple[str, str], ...] = ()


class Answer(Frozen):
    """A model's vetted reply to a turn. Without words, the scripted one stands."""

    words: str = ""
    # The ids of the offers that the words tell.
    cards: tuple[str, ...] = ()
    mood: Mood | None = None
