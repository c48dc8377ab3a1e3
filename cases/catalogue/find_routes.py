"""How each find that lies away from the scene of the deed got there. It is never a clue, and is not stored."""

import json
import re
import tomllib
from functools import lru_cache
from pathlib import Path
from random import Random

from cases.logic.case import Card, Case
from cases.logic.world import Location
from cases.media.art.scenery_kinds import kind_of
from cases.media.art.scenery_words import Keywords
from cases.sagas.logic import story_objects
from cases.script.clue_words import names_any

LINES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
LAST_LINE = "Auf Umwegen hier gelandet."
SORTS = Keywords(
    {
        "paper": "zettel notiz brief liste foto bild$ bilder blatt$ seite$ papier karte$ bericht plan$ skizze entwurf "
        "quittung rechnung schein$ protokoll urkunde aufsatz formular meldung marke$ nummer etikett bogen$ ergebnis "
        "anleitung streifen$",
        "scrap": "fetzen zipfel faden fussel flusen schnipsel band$ tuch$ lappen serviette feder locke schaum$ tüte "
        "wimpel girlande blümchen ballon wolle",
        "round": "ball$ murmel rad$ kugel rolle$ taler ^ei$ -ei$ dose würfel knäuel",
        "other": "heft$ buch$ block$ mappe deckel flaschenpost",
    }
)
LIGHT = ("paper", "scrap")
NOUN = re.compile(r"(?<![.!?] )\b[A-ZÄÖÜ]\w{2,}")
# Every screen asks again for each find that is known.
_names_any = lru_cache(maxsize=4096)(names_any)


def of(case: Case, find: Card) -> str:
    """Empty for one at the scene, and for one that was brought along.

    It follows from what the find is, where it lies, and from nothing else that differs between culprits.
    """
    place = next((place for place in case.places[0 if find.lasting else 1 :] if place.name == find.place), None)
    if not (place and find.thing):
        return ""
    sort = "far" if find.lasting else SORTS.find(find.thing.name) or "other"
    finds = sorted((card.id, card.place) for card in case.cards if card.place and not card.lasting)
    telling = _telling_nouns(case)
    alike = {other.name for other in case.places[1:] if kind_of(other) == kind_of(place)}
    is_first_at_such_a_place = find.id == next((card_id for card_id, where in finds if where in alike), "")
    if is_first_at_such_a_place and (local := _local(case, place, sort)) and not _names_any(local, telling):
        return local
    lines = [line for line in LINES["anywhere"][sort] if not _names_any(line, telling)] or [LAST_LINE]
    # Each find has its own turn, so that a case hardly repeats a line.
    turn = sum(card_id < find.id for card_id, _ in finds)
    return str(Random(f"{case.seed}/routes").sample(lines, len(lines))[turn % len(lines)])


def _local(case: Case, place: Location, sort: str) -> str:
    """Every other time, or a place would always say the same."""
    lines = LINES["at"].get(kind_of(place))
    return lines[sort not in LIGHT] if lines and Random(f"{case.seed}/{place.name}/route").random() < 0.5 else ""


def _telling_nouns(case: Case) -> tuple[str, ...]:
    """Those of the story and the puzzle, which a line must not seem to speak of."""
    puzzle = case.model_dump(include={"setup", "times", "axes"})
    text = " ".join([case.title, case.deed, json.dumps(puzzle, ensure_ascii=False)])
    own_words = {word for place in case.places for word in place.where.split()}
    nouns = [noun for noun in NOUN.findall(text) if noun not in own_words and noun != "Stadt"]
    # No wind blows in the saga of the knotted one, though not all of its chapters say so.
    kit = story_objects.built_in(case.kit, case.title, case.city)
    return (*nouns, "Wind", "geweht") if kit and kit.drawing.startswith("knotted-wind") else tuple(nouns)
