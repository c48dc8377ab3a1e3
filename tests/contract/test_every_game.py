"""The promises that the engine makes for every registered game."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lobby.live.frames import Renderer
from lobby.rules import commands, screen
from lobby.rules.base import Refused
from lobby.rules.game import GAMES
from lobby.rules.match import EVENTS, replay
from tests.contract.kits import KITS
from tests.contract.playing import MOST_STEPS, pass_time, play
from tests.party import INVITATION, Party

pytestmark = pytest.mark.django_db
TABLES = [(key, size) for key in GAMES for size in KITS[key].table_sizes]


@pytest.fixture(params=TABLES, ids=str)
def table(request):
    KITS[request.param[0]].curate()
    return request.param


def begin(key, people, bots=0):
    party = Party(key, *(f"Gast {number}" for number in range(people)))
    for _ in range(bots):
        party.command("Gast 0", "add_bot")
    party.command("Gast 0", "start")
    party.join("Zaungast")
    return party


def devices(party):
    return [None, *(member.device for member in party.room.people())]


def test_seed_and_move_log_replay_the_match(table):
    party = begin(table[0], table[1] - 1, bots=1)
    for step, _ in enumerate(play(party)):
        if step % 10 == 0 or not party.evening.running:
            log = EVENTS.validate_json(EVENTS.dump_json(tuple(party.events)))
            assert replay(party.evening.game, party.evening.match.seed, log) == party.evening.match


def test_state_survives_json(table):
    party = begin(*table)
    for _ in play(party):
        stored = json.loads(party.state.model_dump_json())
        assert party.evening.game.state_type.model_validate(stored) == party.state


def test_a_patched_screen_equals_a_fresh_one(table):
    party = begin(*table)
    shown, pages = {}, {}
    for _ in play(party):
        patches, fresh = Renderer(), Renderer()
        for device in devices(party):
            current = party.screen(device)
            if text := patches.frame(shown.get(device), current):
                frame = json.loads(text)
                known = {**pages.get(device, {}).get("regions", {}), **frame["regions"]}
                pages[device] = {**frame, "regions": {name: known[name] for name in frame["layout"]}}
            shown[device] = current
            assert pages[device] == json.loads(fresh.frame(None, current))


def test_a_secret_changes_no_byte_for_whoever_may_not_know_it(table):
    party, random = begin(*table), Random(3)
    differed = 0
    for _ in play(party):
        if not party.evening.running:
            break
        renderer = Renderer()
        for device in devices(party):
            mine = [member.id for member in party.room.on_device(device or "")]
            state = KITS[table[0]].with_other_secrets(party.state, mine, random)
            differed += state != party.state
            other = replace(party.evening, match=replace(party.evening.match, state=state, seed="other"))
            other_screen = screen.compose(other, device, INVITATION)
            assert renderer.frame(None, other_screen) == renderer.frame(None, party.screen(device))
    assert differed


def test_bots_and_timers_finish_the_match(table):
    key, size = table
    party = Party(key, "Gast 0")
    for _ in range(min(size + 1, party.evening.game.seat_limits(party.evening.options)[1]) - 1):
        party.command("Gast 0", "add_bot")
    party.command("Gast 0", "start")
    party.join("Zaungast")
    party.command("Gast 0", "leave")
    for _ in range(MOST_STEPS):
        if party.evening.running:
            pass_time(party)
    assert party.evening.match.is_over
    assert party.room.matches_finished == 1


def known_words(game):
    """Every action type and field name, so that made-up actions get past the first check."""
    types, fields = set(), {"type"}
    for adapter in filter(None, (game.actions, game.option_actions, commands.COMMANDS)):
        schema = adapter.json_schema()
        for model in (schema, *schema.get("$defs", {}).values()):
            if "type" in (properties := model.get("properties", {})):
                types.add((properties["type"]["const"], tuple(sorted(set(properties) - {"type"}))))
                fields |= set(properties)
    return sorted(types), sorted(fields)


def test_arbitrary_requests_are_refused_or_legal_and_never_crash(table):
    party = begin(*table)
    moments = [(party.evening, party.pulse) for _ in play(party)]
    types, fields = known_words(party.evening.game)
    scalars = st.integers(-1, 8) | st.sampled_from([None, True, "", "toy", "1", 1e300, 2**70]) | st.text(max_size=4)
    values = scalars | st.lists(scalars, max_size=3)
    # Built beforehand, since Hypothesis validates each new strategy. `one_of` would make the wild ones rare.
    by_type = [st.tuples(st.just(kind), st.fixed_dictionaries(dict.fromkeys(names, values))) for kind, names in types]
    plausible = st.sampled_from(range(len(by_type))).flatmap(by_type.__getitem__)
    wild = st.tuples(st.text(max_size=3), st.dictionaries(st.sampled_from(fields), values, max_size=2))
    asker = st.sampled_from([*devices(party)[1:], "Fremder"])
    request = st.tuples(asker, st.sampled_from(["room", "match", "options"]), plausible | wild)

    @given(st.sampled_from(moments), st.lists(request, min_size=20, max_size=40))
    def check(moment, requests):
        party.evening, party.pulse = moment
        for device, to, (kind, arguments) in requests:
            with suppress(Refused):
                party.ask(device, to, kind, **{k: v for k, v in arguments.items() if k not in ("seat", "phase")})
                assert device != "Fremder"
        for device in devices(party):
            if screen.may_look(party.evening, device):
                assert party.frame(device)

    check()
