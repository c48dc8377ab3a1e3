"""Asks Claude for a case's prose (a story kit), and validates the answer."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal, TypeVar

from pydantic import ValidationError, create_model

from cases.logic.kinds import all_kinds
from cases.logic.kit import SLOT, Kit
from cases.logic.world import Character, Location, Tone
from cases.media.art import objects
from cases.models.providers import Outcome, Purpose
from cases.providers import model_names, prompts
from cases.providers.request import Failed, Request
from cases.sagas.logic.discretion import DEATH
from cases.script import mentions

K = TypeVar("K", bound=Kit)

# The same prompt brings much the same story, so an order without a theme is given one of each.
OCCASIONS = (
    "ein Wettbewerb",
    "eine Erfindung",
    "eine Aufführung",
    "ein Umzug durch die Stadt",
    "ein Rekordversuch",
    "hoher Besuch",
    "ein uralter Brauch",
    "eine Ausstellung",
    "eine Eröffnung",
    "ein Rennen",
    "ein Markttag",
    "ein Jubiläum",
)
MISHAPS = (
    "vertauscht",
    "versteckt",
    "umgefärbt",
    "verstellt",
    "angeknabbert",
    "verkleidet",
    "zum Schweigen gebracht",
    "auf den Kopf gestellt",
    "zu früh losgelassen",
    "heimlich verbessert",
)


class Flawed(Failed):
    """The draft and its problems are for the repair round alone, and are not part of the message."""

    def __init__(self, draft: str, problems: list[str]) -> None:
        super().__init__(Outcome.UNUSABLE)
        self.draft, self.problems = draft, problems


@cache
def with_drawing(schema: type[K]) -> type[K]:
    """As Claude is asked for it. It is read without, since what was written before there were drawings has none."""
    keys: Any = Literal["", *objects.drawn()]
    return create_model(schema.__name__, __base__=schema, drawing=(keys, ...))


def kit_request(
    kind: str, cast: Sequence[Character], city: str, places: Sequence[Location], theme: str, tone: Tone, motive: str
) -> Request:
    order = prompts.data(**order_fields(cast, city, places, theme, tone, motive))
    schema = with_drawing(all_kinds()[kind].kit_type())
    return Request(Purpose.KIT, model_names.story_model(), prompts.for_kit(kind), (order,), 14_000, schema)


def order_fields(
    cast: Sequence[Character], city: str, places: Sequence[Location], theme: str, tone: Tone, motive: str
) -> dict[str, object]:
    dice = random.Random(" ".join([city, *(who.name for who in cast), *(place.name for place in places)]))
    return {
        "besetzung": [prompts.persona(who) for who in cast],
        "stadt": city,
        "orte": [{"name": place.name, "wo": place.where, "atmosphäre": place.atmosphere} for place in places],
        "ton": prompts.TONES[tone],
        "thema": theme.strip() or f"Der Anlass ist {dice.choice(OCCASIONS)}, und etwas wurde {dice.choice(MISHAPS)}.",
        # An admin may well have written the culprit's name into it.
        "motiv": mentions.without((who.name for who in cast), motive.strip()),
    }


def repair_request(first: Request, flawed: Flawed) -> Request:
    problems = "\n".join(f"- {problem}" for problem in flawed.problems)
    plea = f"Die Prüfung hat Fehler gefunden. Behebe sie und gib den ganzen Baukasten noch einmal aus.\n{problems}"
    return replace(first, turns=(*first.turns, flawed.draft.strip() or "{}", plea))


def read_kit(kind: str, cast: Sequence[Character], draft: str) -> Kit:
    return read_as(all_kinds()[kind].kit_type(), cast, draft)


def read_as(schema: type[K], cast: Sequence[Character], draft: str) -> K:
    try:
        kit = schema.model_validate_json(draft)
    except ValidationError as error:
        problems = [f"{'.'.join(map(str, found['loc'])) or 'kit'}: {found['msg']}" for found in error.errors()]
        raise Flawed(draft, problems) from None
    if problems := list(_problems(kit, [who.name for who in cast])):
        raise Flawed(draft, problems)
    return kit if kit.drawing in objects.drawn() else kit.but(drawing="")


def _problems(kit: Kit, suspects: list[str]) -> Iterator[str]:
    if len(kit.parts) != len(suspects):
        yield f"parts: Es müssen genau {len(suspects)} Einträge sein, in der Reihenfolge der Besetzung."
    for number, part in enumerate(kit.parts):
        if not part.secret.strip() or not part.secret.isprintable() or SLOT.search(part.secret):
            yield f"parts.{number}.secret: Hier fehlt ein Geheimnis in einer Zeile und ohne Platzhalter."
    own_parts = {name: f"parts.{number}." for number, name in enumerate(suspects)}
    for path, text in _texts(kit.model_dump(mode="json", exclude={"drawing", "place_kinds"}), ""):
        if word := DEATH.search(text):
            yield f"{path.rstrip('.')}: Kein Tier stirbt. Schreibe es ohne „{word[0]}“."
        # In its exact case, or an animal called Klein would forbid the adjective.
        for name in sorted(mentions.mentioned(suspects, text, any_case=False)):
            if not path.startswith(own_parts[name]):
                yield f"{path.rstrip('.')}: „{name}“ gehört zur Besetzung und darf hier nicht vorkommen."


def _texts(value: object, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, f"{path}{key}.")
    else:
        yield path, str(value)
