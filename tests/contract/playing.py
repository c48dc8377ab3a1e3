"""Plays any game's match to its end."""

from random import Random

from lobby.rules import timers
from lobby.rules.base import Viewer
from tests.contract.kits import KITS

MOST_STEPS = 3000


def pass_time(party):
    evening = party.evening
    if effects := evening.game.effects(party.state):
        party.store(timers.finish_effect(evening, party.room.matches_started, effects[0].key, None, party.now))
    else:
        due = timers.next_due(evening)
        assert due is not None, "the match waits for nobody"
        party.pulse = party.pulse.but(now=max(due, party.now))
        party.store(timers.advance(evening, party.now))


def host_moves(party):
    if action := KITS[party.room.game].host_move(party.state):
        party.act(party.name(party.room.host), action.type, **action.model_dump(mode="json", exclude={"type"}))
    return action is not None


def play(party, when_stuck=None):
    """People move as bots would, in random order. Yields before each step and at the end."""
    random, game = Random(7), party.evening.game
    for _ in range(MOST_STEPS):
        yield
        if not party.evening.running:
            return
        if host_moves(party):
            continue
        people = [m for m in party.room.people() if m.id in game.seated(party.state)]
        for member in random.sample(people, len(people)):
            view = game.view(party.state, Viewer(seats=(member.id,)))
            if action := game.bot(view, random) or KITS[game.key].human_move(view):
                party.act(member.name, action.type, **action.model_dump(mode="json", exclude={"type"}))
                break
        else:
            is_stuck = not game.effects(party.state) and timers.next_due(party.evening) is None
            when_stuck() if is_stuck and when_stuck else pass_time(party)
    raise AssertionError("the match does not end")
