"""Run on a test server's data: plays each game at its smallest and largest table, and prints a television's frames."""

import json
from contextlib import suppress
from random import Random

from games.cards.models import CardsSettings
from games.detective.rules.together.bot import legwork
from lobby import store
from lobby.live.frames import Renderer
from lobby.rules.base import Refused, Viewer
from lobby.rules.faces import FACES
from lobby.rules.regions import Invitation
from lobby.rules.screen import compose
from tests.contract.playing import pass_time, play
from tests.party import Party

LONG = ("Wilhelmine-Auguste", "Opa Maximilian Max", "Tante Hannelore M.", "Schnuckiputzimausi")
SHORT = ("Jo", "Lina", "Mehmet", "Zoë", "Oma")


def gathered(game, size):
    """A small table has short names, and a large one has the longest."""
    names = SHORT[:size] if size <= 5 else [LONG[at % 4][:-1] + chr(97 + at) for at in range(size)]
    party = Party(game, *names)
    members = tuple(member.but(face=face) for member, face in zip(party.room.members, FACES, strict=False))
    party.evening = party.evening.in_room(party.room.but(members=members))
    return party


def host(party):
    return party.name(party.room.host)


def evening(party, moment_of, opening=()):
    """The waiting room before and after a match, and the fullest screen of each of its moments."""
    moments, lengths = {"waiting": party.evening}, {}
    party.command(host(party), "start")
    for moment in opening:
        moments[moment] = party.evening
    for _ in play(party):
        shown = party.screen(None).regions
        moment = moment_of(shown) if party.evening.running else "over"
        if (length := len(repr(shown))) > lengths.get(moment, 0):
            moments[moment], lengths[moment] = party.evening, length
    party.command(host(party), "to_lobby")
    return moments | {"tally": party.evening}


def cards(size):
    def moment_of(shown):
        step = shown["question"].step
        return "combinations" if "answers" in shown and shown["answers"].all_revealed else step

    CardsSettings.objects.update_or_create(pk=1, defaults={"large_table": size > 6})
    paused = gathered("cards", 3)
    paused.command(host(paused), "start")
    paused.command(SHORT[1], "leave")
    unusual = {"alone": gathered("cards", 1).evening, "pause": paused.evening} if size == 3 else {}
    return evening(gathered("cards", size), moment_of) | unusual


def werewolf(size):
    def moment_of(shown):
        phase = shown["narration"].phase
        return phase if "news" in shown or phase in ("day", "runoff") else "circle"

    return evening(gathered("werewolf", size), moment_of)


def arcade(size):
    return evening(gathered("arcade", size), lambda shown: "race")


def masquerade(size):
    def moment_of(shown):
        return shown["status"].step + ("-again" if "lineup" in shown and shown["lineup"].asked else "")

    return evening(gathered("masquerade", size), moment_of)


def together(size, kind, suspects):
    party = gathered("together", size)
    party.ask(host(party), "options", "choose_case", kind=kind, difficulty="knifflig" if size > 2 else "leicht")
    party.ask(host(party), "options", "choose_case", suspects=suspects)

    def act(action):
        party.act(host(party), action.type, **action.model_dump(mode="json", exclude={"type"}))

    def case():
        return party.evening.game.view(party.state, Viewer(seats=(party.room.host,)))["play"].case

    def investigate():
        while party.evening.game.effects(party.state):
            pass_time(party)
        party.act(host(party), "proceed", step="intro")
        yield "bare-board"
        dice = Random(1)
        for _ in range(150):
            act(legwork(case(), dice))
        for cell in case().cells:
            with suppress(Refused):
                for _ in range(dice.choice((0, 1, 2))):
                    party.act(host(party), "mark", suspect=cell.suspect, column=cell.column)
        yield "full-board"

    def moment_of(shown):
        return "vote" if "ballot" in shown else "board" if "board" in shown else shown["play"].case.step

    moments = evening(party, moment_of, investigate())
    # The rest is the same for every kind.
    return {key: moments[key] for key in moments if kind == "alibi" or key in ("full-board", "over")}


TABLES = {
    "cards": (cards, [(3,), (12,)]),
    "werewolf": (werewolf, [(5,), (12,), (20,)]),
    "arcade": (arcade, [(2,), (20,)]),
    "masquerade": (masquerade, [(2,), (6,)]),
    "together": (
        together,
        [(2, "alibi", 3), (8, "alibi", 8), (8, "liar", 6), (8, "order", 6), (8, "pairs", 5), (8, "counts", 5)],
    ),
}


def print_frames(game, origin):
    """With the code of a room of that game, whose page can show them."""
    room, frames = store.create(game, "nobody", "Anna"), {}
    invitation = Invitation(room.code, room.invite_token, (origin,))
    screens_of, tables = TABLES[game]
    for table in tables:
        for moment, played in screens_of(*table).items():
            name = "-".join(map(str, ("tv", game, *table, moment)))
            frames[name] = Renderer().frame(None, compose(played, None, invitation))
    print(json.dumps({"code": room.code, "frames": frames}))
