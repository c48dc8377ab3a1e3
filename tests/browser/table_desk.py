"""Shortcuts through a table's saga, taken in a process that has the test server's database."""

import json

from lobby.models import Room
from tests.games.detective import courtroom
from tests.games.detective.rooms.family import Family


def run(server, call):
    done = server.run("shell", "-v", "0", "-c", f"from tests.browser import table_desk; table_desk.{call}")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def do_the_legwork(code):
    """Everything in this chapter is found. Prints the finds that prove it."""
    family = Family(row=Room.objects.get(code=code, closed_at=None))
    family.learn_everything()
    print(json.dumps([card.id for card in family.state.case.cards if card.is_deciding and card.place]))


def prepare_the_charge(code):
    """From chapter 2 to a finale in which all is found. Prints the cards that win the hearing, in their order."""
    family = Family(row=Room.objects.get(code=code, closed_at=None))
    family.on_to("case")
    family.search(family.names[1])
    family.solve()
    family.command(family.host, "start")
    family.on_to("case")
    family.learn_everything()
    room = family.state.court
    print(json.dumps(courtroom.argued(room, courtroom.charged(room, "Rocco")).hearing.admitted))
