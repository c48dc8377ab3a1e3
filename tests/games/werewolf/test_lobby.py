"""Setting up a match in a real room. Anna is the host."""

from collections import Counter

import pytest

from games.werewolf.rules import dealing, flow
from games.werewolf.rules.options import Options
from games.werewolf.rules.roles import ROLES
from lobby.rules.base import Refused, Seat, Viewer
from lobby.rules.chance import Rng
from lobby.rules.match import DeadlinePassed
from tests.games.werewolf.village import GAME
from tests.party import Party

NAMES = ("Anna", "Ben", "Cem", "Dora", "Emil", "Fritz")


@pytest.fixture
def party():
    return Party("werewolf", *NAMES)


def choose(party, type, /, by="Anna", **fields):
    party.ask(by, "options", type, **fields)
    return party.evening.options


def start(party):
    party.command("Anna", "start")
    return party.state


def table(party, name):
    view = GAME.lobby_view(party.evening.options, party.evening.lineup, Viewer(seats=(party.id(name),)))
    return [chair.name for chair in view["circle"].chairs]


def test_a_match_takes_five_to_twenty():
    party = Party("werewolf", *NAMES[:4])
    with pytest.raises(Refused, match="mindestens 5"):
        start(party)
    for _ in range(16):
        party.command("Anna", "add_bot")
    with pytest.raises(Refused):
        party.command("Anna", "add_bot")
    assert len({player.persona for player in start(party).players}) == 20


def test_each_sits_at_the_bottom_of_their_circle_and_the_host_swaps_seats(party):
    assert table(party, "Cem") == ["Cem", "Dora", "Emil", "Fritz", "Anna", "Ben"]
    party.command("Anna", "swap_seats", one=party.id("Ben"), other=party.id("Emil"))
    assert table(party, "Cem") == ["Cem", "Dora", "Ben", "Fritz", "Anna", "Emil"]
    assert [player.name for player in start(party).players] == ["Anna", "Emil", "Cem", "Dora", "Ben", "Fritz"]


def test_a_persona_is_picked_by_one_player_only(party):
    choose(party, "persona", by="Ben", persona="greywolf")
    for persona in ("greywolf", "dragon"):
        with pytest.raises(Refused):
            choose(party, "persona", by="Cem", persona=persona)
    choose(party, "persona", by="Cem", persona="lantern")
    personas = [player.persona for player in start(party).players]
    assert personas[1:3] == ["greywolf", "lantern"]
    assert len(set(personas)) == 6


def test_the_grey_wolf_is_the_last_persona_to_be_handed_out():
    seats = [Seat(id=number, name=str(number)) for number in range(1, 21)]
    assert list(Options().cast(seats).values()).index("greywolf") == 19


def test_neither_seat_nor_persona_hints_at_a_role():
    seats = [Seat(id=number, name=name) for number, name in enumerate(NAMES, 1)]
    options = Options(roles={"werewolf": 1}, personas={2: "greywolf"})
    deals = [flow.start(seats, options, Rng(str(seed)), 0).players for seed in range(600)]
    wolves = Counter(player.persona for players in deals for player in players if player.role == "werewolf")
    assert list(wolves.values()) == pytest.approx([100] * 6, abs=30)


def test_the_host_picks_roles_or_goes_back_to_the_suggestion(party):
    for role in ROLES.keys() - {"villager"}:
        choose(party, "role_count", role=role, count=role in ("werewolf", "watchman"))
    assert Counter(player.role for player in start(party).players) == {"werewolf": 1, "watchman": 1, "villager": 4}
    party.command("Anna", "to_lobby")
    choose(party, "suggestion")
    assert Counter(role for role in start(party).deal if role != "villager") == dealing.suggestion(6)


@pytest.mark.parametrize(("wolves", "reason"), [(0, "Ohne Werwolf"), (3, "sofort gewonnen"), (4, "sofort gewonnen")])
def test_a_deal_with_no_wolf_or_at_parity_is_refused(party, wolves, reason):
    choose(party, "role_count", role="werewolf", count=wolves)
    with pytest.raises(Refused, match=reason):
        start(party)
    choose(party, "role_count", role="werewolf", count=2)
    assert start(party).deal.count("werewolf") == 2


def test_a_deal_needs_a_player_for_each_role(party):
    for role in ROLES.keys() - {"villager"}:
        choose(party, "role_count", role=role, count=1)
    with pytest.raises(Refused, match="2 Rollen mehr"):
        start(party)
    party.join("Gabi")
    party.join("Hans")
    assert "villager" not in start(party).deal


@pytest.mark.parametrize(("role", "count"), [("seer", 2), ("seer", -1), ("villager", 1), ("vampire", 1)])
def test_impossible_role_counts_are_refused(party, role, count):
    choose(party, "role_count", role="seer", count=1)
    with pytest.raises(Refused):
        choose(party, "role_count", role=role, count=count)


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("night_seconds", 30, 9),
        ("day_seconds", 300, 901),
        ("vote_seconds", 60, "bald"),
        ("voice", "screen", "laut"),
        ("tie", "spare", "coin"),
        ("reveal_roles", False, "manchmal"),
        ("seer_learns", "side", "all"),
        ("ghosts", True, 7),
        ("wolf_trail", "subtle", True),
        ("owl_trail", "clear", "on"),
    ],
)
def test_the_host_sets_each_house_rule(party, name, good, bad):
    for wrong in ({"name": name, "value": bad}, {"name": "cheat", "value": good}):
        with pytest.raises(Refused):
            choose(party, "rule", **wrong)
    with pytest.raises(Refused, match="Host"):
        choose(party, "rule", by="Ben", name=name, value=good)
    choose(party, "rule", name=name, value=good)
    assert getattr(start(party).settings, name) == good


def test_the_video_call_preset_and_the_way_back(party):
    for trail in ("wolf_trail", "owl_trail"):
        choose(party, "rule", name=trail, value="clear")
    call = choose(party, "preset", preset="video_call").settings
    assert (call.voice, call.wolf_trail, call.owl_trail, call.yawn, call.whispers) == ("all", "off", "off", False, True)
    assert choose(party, "preset", preset="table").settings == Options().settings


def test_a_narrator_is_a_person_in_addition_to_five_players():
    party = Party("werewolf", *NAMES[:5])
    choose(party, "narrator", member=party.id("Ben"))
    with pytest.raises(Refused, match="mindestens 6"):
        start(party)
    party.command("Anna", "add_bot")
    with pytest.raises(Refused):
        choose(party, "narrator", member=party.id("Blechbert"))
    state = start(party)
    assert (state.narrator.name, len(state.players)) == ("Ben", 5)


@pytest.mark.parametrize(("action", "fields"), [("pause", {"paused": True}), ("extend", {}), ("hurry", {})])
def test_the_clock_is_the_hosts(party, action, fields):
    start(party)
    with pytest.raises(Refused, match="Host"):
        party.act("Ben", action, **fields)
    party.act("Anna", action, **fields)


def test_the_host_knows_no_more_than_anyone(party):
    state = start(party)
    while not state.winner:
        plain, hosting = (GAME.view(state, Viewer(seats=(1,), moderates=host)) for host in (False, True))
        differing = {key for key in hosting if hosting[key] != plain.get(key)}
        assert differing <= {"host-desk", "narration", "soundtrack"}
        assert hosting["narration"].line == plain["narration"].line
        state = flow.advance(state, Rng("seed"), 0)


def test_someone_who_only_drops_keeps_their_seat_and_the_host_is_offered_a_pause(party):
    start(party)
    party.fall_silent("Ben")
    party.wait(100)
    assert party.state.phase.kind == "dusk"
    assert party.state.is_alive(party.id("Ben"))
    assert "Pause machen?" in party.frame("Anna")
    assert "Pause machen?" not in party.frame("Cem")


def test_only_the_host_admits_a_late_arrival_who_until_then_watches(party):
    start(party)
    party.act("Anna", "hurry")
    party.join("Lena")
    with pytest.raises(Refused):
        party.act("Lena", "ready")
    with pytest.raises(Refused, match="Host"):
        party.command("Lena", "admit", member=party.id("Lena"))
    party.command("Anna", "admit", member=party.id("Lena"))
    party.act("Lena", "ready")


@pytest.mark.parametrize("leaves_early", [True, False])
def test_the_app_narrates_the_rematch_when_the_narrator_has_gone(leaves_early):
    party = Party("werewolf", *NAMES[:5], "Erna")
    choose(party, "narrator", member=party.id("Erna"))
    start(party)
    if leaves_early:
        party.command("Erna", "leave")
    while party.evening.running:
        party.store(party.evening.after(DeadlinePassed(at=party.now)))
    if not leaves_early:
        party.command("Erna", "leave")
    state = start(party)
    assert (state.narrator, len(state.players)) == (None, 5)
    party.command("Anna", "to_lobby")
    assert "Darum erzählt die App." in party.frame("Anna")


def test_a_dead_player_who_comes_back_under_a_new_name_is_not_dealt_in(party):
    choose(party, "rule", name="ghosts", value=True)
    seats = [player.id for player in start(party).players]
    while party.state.phase.kind != "day" or not (dead := [p for p in party.state.players[1:] if not p.alive]):
        party.store(party.evening.after(DeadlinePassed(at=party.now)))
    party.command(dead[0].name, "leave")
    party.join("Niemand", device=dead[0].name)
    assert "einwechseln" not in party.frame("Anna")
    with pytest.raises(Refused):
        party.command("Anna", "admit", member=party.id("Niemand"))
    assert ([player.id for player in party.state.players], party.state.joining) == (seats, ())
    assert not party.state.is_alive(party.id("Niemand"))
