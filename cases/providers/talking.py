"""The requests of a conversation: what a question is about, and how an animal says what the engine has chosen."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ValidationError

from cases.logic.world import Mood
from cases.models.providers import Outcome, Purpose
from cases.providers import model_names, prompts
from cases.providers.request import Failed, Request
from cases.script.talk import MAX_QUESTION, Beat, Topic, Turn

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
MOODS: dict[Mood, str] = {
    "neutral": "gelassen",
    "happy": "fröhlich",
    "nervous": "nervös",
    "angry": "verärgert",
    "sad": "bedrückt",
    "sly": "verschmitzt",
    "surprised": "überrascht",
}


class Choice(BaseModel):
    # The capitalisation of an enum's values can drift even in structured output.
    topic: Annotated[Literal[Topic, "none"], BeforeValidator(lambda value: str(value).lower())]


def topic_request(question: str) -> Request:
    turn = prompts.data(frage=question[:MAX_QUESTION])
    return Request(Purpose.TOPIC, model_names.talk_model(), prompts.SYSTEM["topic"], (turn,), 500, Choice)


def read_topic(reply: str) -> Topic | None:
    try:
        topic = Choice.model_validate_json(reply).topic
    except ValidationError:
        raise Failed(Outcome.UNUSABLE) from None
    return None if topic == "none" else topic


def voice_request(turn: Turn) -> Request:
    """`turn.names` stays here: the model can hardly blurt out a name that it was never told."""
    scene = prompts.data(
        tier=prompts.persona(turn.speaker),
        detektiv=turn.detective,
        ton=prompts.TONES[turn.tone],
        stimmung=MOODS[turn.mood],
        tat=turn.deed,
        notizbuch=turn.known,
        bisher=[
            {"frage": question[:MAX_QUESTION], "antwort": reply}
            for question, reply in turn.history[-REMEMBERED_EXCHANGES:]
        ],
        regie=DIRECTIONS[turn.beat],
        fakten=turn.facts,
        frage=turn.question[:MAX_QUESTION],
    )
    return Request(Purpose.VOICE, model_names.talk_model(), prompts.SYSTEM["voice"], (scene,), 1000)
