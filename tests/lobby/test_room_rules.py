"""A room with Anna (the host), Ben and Cem."""

import pytest

from games.cards.decks.starter import load_starter_deck
from lobby.rules import membership, presence, screen
from lobby.rules.base import Refused
from lobby.rules.room import MAX_MEMBERS
from tests.contract.playing import play
from tests.party import Party

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    load_starter_deck()
    return Party("cards", "Anna", "Ben", "Cem")


def host(party):
    return party.name(party.room.host)


def lineup(party):
    return [seat.name for seat in party.evening.lineup]


def finish(party):
    party.command(host(party), "start")
    list(play(party))


def test_a_name_is_taken_in_any_letter_case_but_not_from_its_own_device(party):
    with pytest.raises(Refused, match="schon im Raum"):
        party.join("BEN", device="another phone")
    party.join("BEN", device="Ben")
    assert lineup(party) == ["Anna", "Ben", "Cem"]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("start", {}),
        ("add_bot", {}),
        ("to_lobby", {}),
        ("lock", {"locked": True}),
        ("remove", {"member": 3}),
        ("hand_over", {"member": 2}),
        ("pick", {"member": 2, "plays": False}),
        ("choose_game", {"game": "toy"}),
    ],
)
def test_the_hosts_commands_are_the_hosts_alone(party, command, fields):
    with pytest.raises(Refused, match="nur der Host"):
        party.command("Ben", command, **fields)
    party.command("Anna", command, **fields)


def test_nobody_acts_for_a_seat_on_another_device(party):
    party.command("Anna", "start")
    with pytest.raises(Refused, match="nicht zu deinem Gerät"):
        party.ask("Anna", "match", "play", seat=party.id("Ben"), card=0)
    party.ask("Ben", "match", "play", seat=party.id("Ben"), card=0)


def test_a_locked_room_takes_nobody_new(party):
    party.command("Anna", "lock", locked=True)
    with pytest.raises(Refused, match="abgeschlossen"):
        party.join("Dora")
    with pytest.raises(Refused, match="abgeschlossen"):
        party.command("Ben", "add_name", name="Dora")
    party.command("Anna", "lock", locked=False)
    party.join("Dora")


def test_a_removed_player_sees_and_does_nothing_more(party):
    party.command("Anna", "remove", member=party.id("Ben"))
    assert not screen.may_look(party.evening, "Ben")
    with pytest.raises(Refused, match="nicht in diesem Raum"):
        party.command("Ben", "add_name", name="Ben")


def test_names_and_bots_fill_the_seats_and_phones_fill_the_room(party):
    party.command("Ben", "add_name", name="Mia")
    party.command("Anna", "add_bot")
    party.command("Anna", "add_bot")
    with pytest.raises(Refused, match="Alle 6 Plätze"):
        party.command("Anna", "add_name", name="Tim")
    for number in range(MAX_MEMBERS - 6):
        party.join(f"Gast {number}")
    assert lineup(party) == ["Anna", "Ben", "Cem", "Mia", "Gast 0", "Gast 1"]
    with pytest.raises(Refused, match="voll"):
        party.join("Tim")


def test_a_game_needs_enough_players(party):
    party.command("Cem", "leave")
    with pytest.raises(Refused, match="mindestens 3"):
        party.command("Anna", "start")


def test_when_the_host_leaves_the_next_is_host_and_the_last_closes_the_room(party):
    party.command("Anna", "add_name", name="Mia")
    party.command("Anna", "add_bot")
    party.command("Anna", "leave")
    assert host(party) == "Ben"
    party.command("Ben", "leave")
    assert not party.room.closed
    party.command("Cem", "leave")
    assert party.room.closed


def test_hosting_passes_to_someone_present_when_the_host_is_gone(party):
    party.fall_silent("Anna")
    party.fall_silent("Ben")
    party.wait(presence.HOST_GONE_SECONDS)
    assert host(party) == "Anna"
    party.wait(presence.SILENCE_SECONDS + 2)
    assert host(party) == "Cem"


def test_hosting_stays_with_a_locked_screen_for_a_quarter_of_an_hour(party):
    party.fall_silent("Anna", hidden=True)
    party.wait(14 * 60)
    assert host(party) == "Anna"
    party.wait(2 * 60)
    assert host(party) == "Ben"


def test_after_downtime_the_first_one_back_does_not_become_host(party):
    party.wall += 3600
    party.silent = {"Anna", "Cem"}
    party.wait(5)
    assert not party.room.absent
    party.wait(30)
    assert (host(party), set(party.room.absent)) == ("Anna", {"Anna", "Cem"})


def test_setting_the_clock_back_hides_nobodys_absence(party):
    party.fall_silent("Ben")
    party.wait(12)
    party.fall_silent("Cem")
    party.wall -= 600
    party.wait(1)
    assert set(party.room.absent) == {"Ben"}
    party.wait(12)
    assert set(party.room.absent) == {"Ben", "Cem"}
    party.silent = {"Anna"}
    party.wait(12)
    assert set(party.room.absent) == {"Anna"}


def test_a_deadline_waits_while_nobody_is_connected(party):
    party.command("Anna", "choose_game", game="toy")
    party.command("Anna", "start")
    party.wait(50)
    party.silent = {"Anna", "Ben", "Cem"}
    party.wait(600)
    party.silent = set()
    party.wait(9)
    assert party.state.deadlines_passed == 0
    party.wait(30)
    assert party.state.deadlines_passed == 1


def offer_bens_seat(party):
    party.fall_silent("Ben")
    party.wait(12)
    party.command("Anna", "offer_seat", member=party.id("Ben"))
    return party.room.seat_codes[0].code


def claim(party, device, code):
    party.store(membership.claim_seat(party.evening, device, code, party.now))


def test_a_disconnected_seat_moves_to_a_new_device_once_and_all_are_told(party):
    party.command("Anna", "start")
    hand = party.screen("Ben").regions["hands"]
    with pytest.raises(Refused, match="ist verbunden"):
        party.command("Anna", "offer_seat", member=party.id("Ben"))
    code = offer_bens_seat(party)
    assert [code in party.frame(device) for device in ("Anna", "Cem", None)] == [True, False, False]
    with pytest.raises(membership.NeedsSeatCode, match="Platz-Code"):
        party.join("Ben", device="tablet")
    with pytest.raises(Refused, match="stimmt nicht"):
        claim(party, "tablet", "AAAAAÄ")
    claim(party, "tablet", f" {code.lower()}")
    assert party.screen("tablet").regions["hands"] == hand
    assert not screen.may_look(party.evening, "Ben")
    assert all("Ben spielt jetzt auf einem neuen Gerät" in party.frame(device) for device in ("Cem", None))
    with pytest.raises(Refused, match="stimmt nicht"):
        claim(party, "thief", code)


@pytest.mark.parametrize(("silent", "seconds"), [(set(), 1), ({"Ben"}, 601)])
def test_a_seat_code_ends_when_its_owner_returns_or_after_ten_minutes(party, silent, seconds):
    code = offer_bens_seat(party)
    party.silent = silent
    party.wait(seconds)
    with pytest.raises(Refused, match="gilt nicht mehr"):
        claim(party, "tablet", code)


def test_a_late_arrival_watches_and_plays_the_next_match(party):
    party.command("Anna", "start")
    party.join("Dora")
    assert "watching" in party.screen("Dora").regions
    with pytest.raises(Refused, match="schaust gerade nur zu"):
        party.act("Dora", "play", card=0)
    list(play(party))
    party.command("Anna", "start")
    party.act("Dora", "play", card=0)


def test_with_more_people_than_seats_the_host_picks_and_the_others_rotate_in(party):
    for name in ("Dora", "Emil", "Finn", "Gül", "Hans"):
        party.join(name)
    party.command("Anna", "pick", member=party.id("Ben"), plays=False)
    sat_out = []
    for _ in range(4):
        sat_out.append({member.name for member in party.room.members} - set(lineup(party)))
        finish(party)
    assert sat_out[0] == {"Ben", "Hans"}
    assert len(set.union(*sat_out)) == 8


def test_someone_who_closed_the_page_gives_way_but_a_locked_screen_does_not(party):
    for name in ("Dora", "Emil", "Finn", "Gül"):
        party.join(name)
    party.fall_silent("Ben", hidden=True)
    party.fall_silent("Cem")
    party.wait(12)
    assert lineup(party) == ["Anna", "Ben", "Dora", "Emil", "Finn", "Gül"]


def test_a_stand_in_fills_seats_and_brings_the_host_back_but_cannot_take_over(party):
    party.command("Anna", "start")
    party.command("Cem", "leave")
    party.fall_silent("Anna", hidden=True)
    party.wait(12)
    party.command("Ben", "add_bot")
    assert not party.state.is_paused
    with pytest.raises(Refused, match="nur der Host"):
        party.command("Ben", "remove", member=party.id("Anna"))
    party.command("Ben", "offer_seat", member=party.id("Anna"))
    assert "Ben gibt den Platz von Anna" in party.frame(None)
    claim(party, "tablet", party.room.seat_codes[0].code)
    assert party.room.is_hosted_on("tablet")


def test_the_tally_outlasts_a_switch_of_game_and_an_abandoned_match_does_not_count(party):
    party.command("Anna", "add_name", name="Mia")
    finish(party)
    winners = len(party.state.leaders)
    party.command("Anna", "choose_game", game="toy")
    assert lineup(party) == ["Anna", "Ben", "Cem"]
    party.command("Anna", "start")
    with pytest.raises(Refused, match="Beende zuerst"):
        party.command("Anna", "choose_game", game="cards")
    party.command("Anna", "to_lobby")
    tally = party.screen("Ben").regions["tally"]
    assert (tally.matches, sum(wins for _, wins, _ in tally.wins)) == (1, winners)


def test_the_invitation_comes_first_until_a_match_has_been_played(party):
    def order(name):
        return [key for key in party.screen(name).regions if key in ("invite", "deck-choice")]

    party.command("Anna", "choose_game", game="cards")
    assert order("Ben") == ["invite", "deck-choice"]
    party.command("Anna", "choose_game", game="toy")
    finish(party)
    party.command("Anna", "choose_game", game="cards")
    assert (order("Ben"), order(None)) == (["deck-choice", "invite"], ["invite", "deck-choice"])


def test_a_start_meant_for_an_earlier_match_is_refused(party):
    lobby = party.evening.phase
    finish(party)
    with pytest.raises(Refused, match="Zu spät"):
        party.command("Anna", "start", phase=lobby)


def test_another_game_is_announced_and_sends_the_bots_home(party):
    party.command("Anna", "add_bot")
    party.command("Anna", "choose_game", game="werewolf")
    assert lineup(party) == ["Anna", "Ben", "Cem"]
    assert [notice.text for notice in party.room.notices[-2:]] == [
        "Blechbert ist dabei.",
        "Als Nächstes spielt ihr „Whowolf“.",
    ]


def test_a_name_on_a_shared_phone_moves_to_its_own_only_when_the_game_needs_that(party):
    party.command("Ben", "add_name", name="Mia")
    mia = party.id("Mia")
    with pytest.raises(Refused, match="schon im Raum"):
        party.join("Mia")
    party.command("Anna", "choose_game", game="werewolf")
    assert "Mia braucht für dieses Spiel ein eigenes Handy" in party.frame("Ben")
    with pytest.raises(Refused, match="schon im Raum"):
        party.join("Ben", device="stranger")
    party.join("mia", device="own phone")
    assert [member.id for member in party.room.on_device("own phone")] == [mia]
    assert lineup(party) == ["Anna", "Ben", "Cem", "Mia"]


def test_walking_out_on_others_takes_a_second_thought(party):
    assert "ohne dich" in party.screen("Anna").regions["bar"].question_before_leaving
    assert not Party("cards", "Anna").screen("Anna").regions["bar"].question_before_leaving


def test_a_number_that_the_move_log_cannot_hold_is_refused():
    party = Party("werewolf", *(f"Gast {number}" for number in range(5)))
    party.command("Gast 0", "start")
    with pytest.raises(Refused, match="nicht verstanden"):
        party.act("Gast 0", "extend", beyond=float("inf"))
    party.act("Gast 0", "extend", beyond=60)
