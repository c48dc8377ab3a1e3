"""A small cast, and Claude's calls as plain functions."""

from asgiref.sync import async_to_sync

from cases.logic.case import Case, Resident
from cases.logic.world import Character, Location
from cases.models.providers import ProviderCall
from cases.providers import claude
from cases.script.talk import Turn

CAST = tuple(Character(name=name, species="Otter") for name in ("Adalind", "Bo", "Frau Zwirbel"))
PLAYER = ("device-of-mia", "192.0.2.7")
TURN = Turn(
    speaker=CAST[0],
    detective="Wimpy",
    tone="albern",
    beat="small_talk",
    mood="happy",
    question="Wie geht es dir?",
    deed="Im Rathaus fehlt die Glocke.",
    names=(
        "Adalind",
        "Bo",
        "Frau Zwirbel",
        "Wimpy",
        "Rathaus",
        "Alter Hafen",
        "Café Mondlicht",
        "St. Ottilie",
        "Mittag",
    ),
)
# Only what the narration reads, so that the rest of a case is free to change.
CASE = Case.model_construct(
    title="Die Glocke",
    tone="spannend",
    deed=TURN.deed,
    detective=Character(name="Wimpy", species="Buschbaby"),
    suspects=tuple(Resident.model_construct(who=who) for who in CAST),
    culprit="Bo",
    motive="Bo wollte endlich ausschlafen.",
    account="Bo rollte die Glocke davon.",
    turn="Nun weckt der Hahn alle.",
    ending="Die Glocke kommt zurück.",
)

is_available = async_to_sync(claude.is_available)
tell_resolution = async_to_sync(claude.tell_resolution)


@async_to_sync
async def answer(turn, who=PLAYER):
    return [so_far async for so_far in claude.voice(turn, who)][-1]


def say(who=PLAYER, **changes):
    return answer(TURN.but(**changes), who).words


def is_answered(who=PLAYER):
    try:
        return bool(say(who))
    except claude.VoiceFailed:
        return False


def write_kit(**changes):
    places = [Location(name="Rathaus", where="im Rathaus")]
    order = {"cast": CAST, "city": "Ulm", "places": places, "theme": "", "tone": "albern", "motive": "", "who": PLAYER}
    return async_to_sync(claude.write_kit)(**{"kind": "alibi"} | order | changes)


def outcomes():
    return list(ProviderCall.objects.order_by("pk").values_list("outcome", flat=True))
