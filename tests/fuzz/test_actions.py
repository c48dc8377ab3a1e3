"""What a page sends, damaged at every moment of a game. It is carried out or refused, and nothing else."""

import html
import json
import re
from collections import Counter

import pytest
from django.core.cache import cache
from django.db import transaction
from pydantic import ValidationError

from cases.models import GameSettings
from cases.sagas.logic.plan import Assembly, Chapter, Finale
from cases.starter.catalogue import load_catalogue
from common.limits import LOCAL_COUNTS
from games.detective.rules.saga.actions import ACTIONS
from lobby.live.consumer import MESSAGES
from lobby.rules import requests, timers
from lobby.rules.base import Refused
from lobby.rules.game import GAMES
from lobby.rules.match import EVENTS
from tests.cases.sagas.made import SMALL, saga
from tests.contract.kits import KITS
from tests.contract.test_every_game import pass_time
from tests.fuzz.damage import damaged, rounds, scrambled, slots
from tests.games.detective.traveller import Traveller
from tests.party import Party

pytestmark = pytest.mark.django_db


def offered(markup, attribute):
    return [json.loads(html.unescape(found)) for found in re.findall(rf'{attribute}="([^"]+)"', markup)]


def values_in(documents):
    return [part[key] for part, key in slots(documents) if not isinstance(part[key], dict)]


def mangled(dice, message, familiar):
    if dice.random() < 0.15:
        return damaged(dice, json.dumps(message).encode())
    return json.dumps(scrambled(dice, message, familiar) if dice.random() < 0.8 else message).encode()


def moments_of(party):
    """Anna's buttons in the waiting room and in each phase of a match with bots."""
    seen = {}
    for _ in range(party.evening.game.seat_limits(party.evening.options)[0]):
        party.command("Anna", "add_bot")
    for _ in range(60):
        if party.evening.phase not in seen:
            buttons = offered(" ".join(json.loads(party.frame("Anna"))["regions"].values()), "data-send")
            seen[party.evening.phase] = party.evening, party.pulse, buttons
        if not party.evening.match:
            party.command("Anna", "start")
        elif party.evening.running and (timers.next_due(party.evening) or party.evening.game.effects(party.state)):
            pass_time(party)
    return list(seen.values())


@pytest.mark.parametrize("game", sorted(set(GAMES) - {"toy"}))
def test_socket_messages(game):
    KITS[game].curate()
    party, outcomes = Party(game, "Anna"), Counter()
    moments = moments_of(party)
    for dice in rounds(100):
        party.evening, party.pulse, buttons = dice.choice(moments)
        message = {"type": "request", "id": "x", "phase": party.evening.phase, **dice.choice(buttons)}
        try:
            request = MESSAGES.validate_json(mangled(dice, message, values_in(buttons)))
        except ValidationError:
            continue
        try:
            party.evening = evening = requests.handle(party.evening, "Anna", request, party.now)
        except Refused as reason:
            outcomes["refused"] += bool(str(reason).encode())
            continue
        outcomes["done"] += 1
        # What is accepted must also be stored, read again and shown.
        assert type(evening.room).model_validate_json(evening.room.model_dump_json()) == evening.room
        if evening.match:
            assert EVENTS.validate_json(EVENTS.dump_json(evening.match.unsaved)) == tuple(evening.match.unsaved)
        if evening.room.on_device("Anna"):
            assert party.frame("Anna").encode()
    assert min(outcomes["done"], outcomes["refused"]) > 5


def every_action():
    """One of each type, with every field."""
    blanks = {"string": "", "integer": 0, "array": [""]}
    models = [model["properties"] for model in ACTIONS.json_schema()["$defs"].values() if "properties" in model]
    return [{name: kind.get("const", blanks.get(kind.get("type"))) for name, kind in m.items()} for m in models]


def test_actions_in_a_case_an_assembly_and_a_hearing(client):
    load_catalogue()
    GameSettings.objects.create(places=3)
    chapters = (Chapter(culprit="Fenja", assembly=Assembly(guests=("Ida",))), SMALL.chapters[1])
    url = client.post("/detective/", {"saga": saga(SMALL.but(chapters=chapters, finale=Finale(kind="flucht"))).pk}).url
    anything, statuses = every_action(), Counter()

    def send(body):
        cache.clear()
        LOCAL_COUNTS.reset()
        return client.post(f"{url}act", body, content_type="application/json")

    def fuzz():
        buttons = offered(traveller.screen, "data-act")
        for dice in rounds(12):
            with transaction.atomic():
                message = dice.choice(dice.choice((buttons or anything, anything)))
                answer = send(mangled(dice, message, values_in(buttons)))
                assert answer.status_code == 200 or answer.json()["refusal"]
                statuses[answer.status_code] += 1
                transaction.set_rollback(True)

    traveller = Traveller(lambda action: send(json.dumps(action)).json(), client.get(url).text)
    fuzz()
    traveller.on_to("investigating")
    for _ in traveller.places():
        traveller.do("search", spot=0)
        if approaches := traveller.offers("approach"):
            traveller.do(**approaches[0][0])
            break
    fuzz()
    traveller.accuse("Fenja")
    traveller.on_to("open")
    fuzz()
    for number in range(20):
        if traveller.step == "open":
            traveller.do("address", round=number, text="Hallo Ida!")
    traveller.on_to("investigating")
    traveller.accuse("Momo")
    traveller.on_to("investigating")
    fuzz()
    traveller.do("charge", suspect="Rocco")
    traveller.on_to("hearing")
    fuzz()
    assert set(statuses) == {200, 400, 409}
