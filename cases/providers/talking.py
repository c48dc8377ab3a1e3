"""A turn of a conversation: what Claude is told in order to play an animal, and how its reply is read."""

from pydantic import BaseModel, ValidationError

from cases.logic.world import Mood
from cases.models.providers import Outcome, Purpose
from cases.providers import model_names, prompts
from cases.providers.request import Failed, Request
from cases.providers.vetting import Vetter
from cases.script.talk import MAX_QUESTION, Answer, Beat, Turn

REMEMBERED_EXCHANGES = 6
DIRECTIONS: dict[Beat, str] = {
    "greeting": "Der Detektiv kommt gerade zu dir. Begrüße ihn auf deine Art.",
    "small_talk": "Plaudere freundlich und geh auf das Gesagte ein. Zum Fall sagst du nichts.",
    "about_self": "Erzähl etwas über dein Wesen, das mit dem Fall nichts zu tun hat.",
    "gossip": "Gib die Fakten als deine Meinung oder als Stadtgespräch weiter.",
    "claim": "Sag fest und ohne Zögern, wo du warst, wie es in den Fakten steht.",
    "testimony": "Erzähl, was du sicher weißt, wie es in den Fakten steht.",
    "repeat": "Das hast du schon erzählt. Wiederhole die Fakten knapp, denn Neues weißt du nicht.",
    "nothing": "Dazu weißt du nichts. Sag das deutlich, ohne geheimnisvoll zu tun.",
    "wants_charm": "Du verrätst nur die Fakten. Lass deutlich merken, dass nettes Plaudern dich umstimmen würde.",
    "wants_pressure": "Du verrätst nur die Fakten. Lass deutlich merken, dass du bei strengem Nachhaken nachgibst.",
    "wants_proof": "Du verrätst nur die Fakten. Verlange, dass der Detektiv dir erst ein Fundstück zeigt.",
    "opens_up": "Du gibst nach und erzählst die Fakten. Gibt es keine, lade den Detektiv ein, dich zu fragen.",
    "pressed": "Der Detektiv wird streng, aber das ändert nichts. Du hast nichts hinzuzufügen.",
    "admission": "Du bist beim Flunkern ertappt. Gib verlegen zu, was in den Fakten steht. Das ist nicht die Tat.",
    "insists": "Eine Karte passt nicht zu deiner Aussage. Bleib empört dabei, und sag nur, was in den Fakten steht.",
    "shrug": "Der Detektiv zeigt dir etwas, das dir nichts sagt. Deute es nicht.",
    "not_understood": "Du hast die Frage nicht verstanden. Bitte darum, anders zu fragen.",
    "accused": "Du wirst förmlich beschuldigt, das Urteil steht aus. Reagiere lebhaft, ohne etwas zu gestehen.",
}
# These beats change what the player can do next. Any other is only the script's guess at what typed words mean.
BINDING: frozenset[Beat] = frozenset(
    {"wants_charm", "wants_pressure", "wants_proof", "opens_up", "pressed", "admission", "insists", "accused"}
)
FREELY = "Antworte auf genau diese Frage. Gib die Karten, nach denen sie fragt, und keine anderen."
MOODS: dict[Mood, str] = {
    "neutral": "gelassen",
    "happy": "fröhlich",
    "nervous": "nervös",
    "angry": "verärgert",
    "sad": "bedrückt",
    "sly": "verschmitzt",
    "surprised": "überrascht",
}


class Heading(BaseModel):
    """A reply's first line."""

    karten: tuple[str, ...] = ()
    stimmung: str = ""


def _is_free(turn: Turn) -> bool:
    return turn.is_typed and turn.beat not in BINDING


def _due(turn: Turn) -> tuple[str, ...]:
    """What a reply must tell. The script's cards are in the notebook already."""
    return tuple(offer.text for offer in turn.offers if offer.id in turn.given) if _is_free(turn) else turn.facts


def _choice(turn: Turn) -> dict[str, str]:
    """The further cards that the model may give, by id. A tapped question means just what the script took it for."""
    return {offer.id: offer.text for offer in turn.offers if turn.is_typed and offer.id not in turn.given}


def voice_request(turn: Turn) -> Request:
    """`names`, `secrets` and `known` stay here. A model can neither blurt out nor deduce what it was never told."""
    scene = prompts.data(
        tier=prompts.persona(turn.speaker),
        leben=turn.life,
        detektiv=turn.detective,
        ton=prompts.TONES[turn.tone],
        tat=turn.deed,
        dein_tag=turn.day,
        bisher=[
            {"frage": question[:MAX_QUESTION], "antwort": reply}
            for question, reply in turn.history[-REMEMBERED_EXCHANGES:]
        ],
        regie=FREELY if _is_free(turn) else DIRECTIONS[turn.beat],
        fakten=_due(turn),
        karten=_choice(turn),
        vorschlag=[text for text in (*turn.facts, turn.closing) if text and text not in _due(turn)],
        frage=turn.question[:MAX_QUESTION],
    )
    return Request(Purpose.VOICE, model_names.talk_model(), prompts.SYSTEM["voice"], (scene,), 1000)


class Reader:
    """Reads a reply as it arrives: the heading, then the words. Raises `Failed` for one that cannot be used."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._choice = turn, _choice(turn)
        allowed = tuple(offer for offer in turn.offers if offer.id in (*turn.given, *self._choice))
        self._vetter = Vetter(turn.but(offers=allowed))
        self._start = ""
        self._heading: Heading | None = None
        self._said: list[str] = []

    def feed(self, piece: str) -> list[Answer]:
        """The answer so far, after each sentence that this piece completes."""
        if self._heading is None:
            self._start = (self._start + piece).lstrip()
            if self._start.startswith(("{", "`")):
                line, brace, piece = self._start.partition("}")
                if not brace:
                    return []
                self._heading = self._read_heading(line[line.find("{") :] + brace)
            elif self._start:
                self._heading, piece = Heading(), self._start
        return [self._adding(sentence) for sentence in self._vetter.feed(piece.replace("`", ""))]

    def finish(self) -> list[Answer]:
        """A card that was due or announced but not quoted follows in its own words."""
        last = self._vetter.finish()
        if self._heading is None or not self._vetter.has_answered:
            raise Failed(Outcome.UNUSABLE)
        announced = [text for card, text in self._choice.items() if card in self._heading.karten]
        owed = [text for text in dict.fromkeys((*_due(self._turn), *announced)) if text not in self._vetter.quoted]
        return [self._adding(sentence) for sentence in (*last, *owed)]

    def _read_heading(self, line: str) -> Heading:
        try:
            heading = Heading.model_validate_json(line)
        except ValidationError:
            raise Failed(Outcome.UNUSABLE) from None
        if not {*self._turn.given, *self._choice}.issuperset(heading.karten):
            # It cannot know that card's text, so whatever it goes on to say of it is made up.
            raise Failed(Outcome.UNUSABLE, "nicht erlaubte Karte")
        return heading

    def _adding(self, sentence: str) -> Answer:
        """A card counts once it has been told, whether or not the heading named it."""
        assert self._heading
        self._said.append(sentence)
        mood = next((mood for mood, word in MOODS.items() if word == self._heading.stimmung.lower()), None)
        cards = tuple(card for card, text in self._choice.items() if text in self._said)
        return Answer(words=" ".join(self._said), cards=cards, mood=mood)
