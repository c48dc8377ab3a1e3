"""Anna hosts, and Mia plays on Ben's phone. Whoever leaves, comes back or changes phone keeps what is theirs."""

import pytest

from games.cards.decks.starter import load_starter_deck
from lobby.rules import membership
from lobby.rules.base import Refused
from lobby.rules.room import MAX_MEMBERS
from tests.party import Party

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    load_starter_deck()
    party = Party("cards", "Anna", "Ben", "Cem")
    party.command("Ben", "add_name", name="Mia")
    members = tuple(member.but(wins=member.id) for member in party.room.members)
    party.store(party.evening.in_room(party.room.but(members=members, matches_finished=10)))
    return party


def tally(party):
    return {name: wins for name, wins, _ in party.screen("Anna").regions["tally"].wins}


def on(party, device):
    return [member.name for member in party.room.on_device(device)]


def seated(party):
    return [party.name(seat) for seat in party.evening.game.seated(party.state)]


def move(party, name, device):
    member = party.room.member(party.id(name))
    party.command(member.device, "offer_seat", member=member.id)
    code = party.room.seat_codes[0].code
    party.store(membership.claim_seat(party.evening, device, code, party.now))
    return code


def test_a_new_name_keeps_the_wins(party):
    party.command("Cem", "rename", member=party.id("Cem"), name=" Cemil ")
    party.command("Cem", "leave")
    party.join("Cem der Große", device="Cem")
    assert tally(party) == {"Anna": 1, "Ben": 2, "Cem der Große": 3, "Mia": 4}


def test_one_renames_only_oneself_to_a_free_name_and_not_during_a_match(party):
    with pytest.raises(Refused, match="nicht zu deinem Gerät"):
        party.command("Anna", "rename", member=party.id("Cem"), name="Cemil")
    with pytest.raises(Refused, match="schon im Raum"):
        party.command("Cem", "rename", member=party.id("Cem"), name="mia")
    party.command("Cem", "rename", member=party.id("Cem"), name="CEM")
    party.command("Anna", "start")
    with pytest.raises(Refused, match="nach dem Spiel"):
        party.command("Cem", "rename", member=party.id("CEM"), name="Cemil")


def test_wins_stay_in_the_tally_however_many_come_and_go_and_return_with_their_name(party):
    before = tally(party)
    party.command("Cem", "leave")
    for number in range(MAX_MEMBERS + 1):
        party.join(f"Gast {number}")
        party.command(f"Gast {number}", "leave")
    assert tally(party) == before
    party.join("Cem", device="tablet")
    assert party.room.member(party.id("Cem")).wins == 3
    assert tally(party) == before


def test_a_shared_phone_is_told_who_leaves_with_it_and_all_come_back_also_to_a_locked_room(party):
    party.command("Anna", "start")
    party.command("Anna", "lock", locked=True)
    assert "Ben und Mia" in party.screen("Ben").regions["bar"].question_before_leaving
    party.command("Ben", "leave")
    assert "Ben und Mia sind gegangen." in party.frame("Cem")
    party.join("Mia", device="Ben")
    assert (on(party, "Ben"), seated(party)) == (["Mia", "Ben"], ["Anna", "Ben", "Cem", "Mia"])


def test_coming_back_on_a_borrowed_phone_does_not_bring_its_owners_along(party):
    for device in ("Ben", "Cem"):
        party.command(device, "leave")
    party.join("Cem", device="Ben")
    assert on(party, "Ben") == ["Cem"]


def test_a_name_taken_off_a_phone_stays_off_until_it_is_fetched_back(party):
    party.command("Anna", "start")
    party.command("Anna", "lock", locked=True)
    party.command("Ben", "remove", member=party.id("Mia"))
    party.command("Ben", "leave")
    party.join("Ben")
    assert on(party, "Ben") == ["Ben"]
    assert "Mia</bdi> zurückholen" in party.frame("Ben")
    party.command("Ben", "add_name", name="Mia")
    assert "Mia" in seated(party)


def test_the_lock_keeps_out_a_removed_name_on_a_phone_that_may_come_back(party):
    party.command("Anna", "lock", locked=True)
    party.command("Anna", "remove", member=party.id("Mia"))
    with pytest.raises(Refused, match="abgeschlossen"):
        party.command("Ben", "add_name", name="Mia")
    party.command("Ben", "leave")
    with pytest.raises(Refused, match="abgeschlossen"):
        party.join("Mia", device="Ben")
    party.join("Ben")
    assert on(party, "Ben") == ["Ben"]


def test_a_name_moves_from_a_connected_phone_with_seat_hand_and_wins(party):
    party.command("Anna", "start")
    hand = party.state.player(party.id("Mia")).hand
    with pytest.raises(membership.NeedsSeatCode, match="umziehen"):
        party.join("Mia")
    party.command("Ben", "offer_seat", member=party.id("Mia"))
    party.wait(30)
    code = party.room.seat_codes[0].code
    assert [code in party.frame(device) for device in ("Ben", "Anna", "Cem", None)] == [True, False, False, False]
    assert move(party, "Mia", "own phone") == code
    assert party.screen("own phone").regions["hands"].hands[0].cards == hand
    assert (on(party, "Ben"), party.room.member(party.id("Mia")).wins) == (["Ben"], 4)
    assert membership.claim_seat(party.evening, "own phone", code, party.now) is party.evening


def test_a_name_that_is_told_to_fetch_its_own_phone_gets_in_though_the_room_is_locked(party):
    party.command("Anna", "lock", locked=True)
    party.command("Anna", "pick", member=party.id("Mia"), plays=True)
    party.command("Anna", "choose_game", game="toy")
    assert "Ben braucht für dieses Spiel ein eigenes Handy" in party.frame("Ben")
    party.join("Ben", device="own phone")
    assert (on(party, "Ben"), on(party, "own phone")) == (["Mia"], ["Ben"])


def test_a_phone_that_has_seen_one_seats_secrets_gets_no_second_seat():
    party = Party("werewolf", *(f"Gast {number}" for number in range(8)))
    party.command("Gast 0", "start")
    move(party, "Gast 1", "tablet")
    party.join("Neu", device="Gast 1")
    with pytest.raises(Refused, match="schon mitgespielt"):
        party.command("Gast 0", "admit", member=party.id("Neu"))
    party.command("Gast 2", "leave")
    party.join("Gast 2", device="private tab")
    with pytest.raises(Refused, match="schon mitgespielt"):
        party.command("Gast 0", "admit", member=party.id("Gast 2"))
    party.join("Spät")
    party.command("Gast 0", "admit", member=party.id("Spät"))


def test_a_seat_with_secrets_is_not_handed_to_another_phone_that_types_its_name():
    party = Party("toy", "Anna", "Ben", "Cem")
    party.command("Anna", "start")
    seat = party.id("Ben")
    party.command("Ben", "leave")
    party.join("Ben", device="stranger")
    assert party.id("Ben") != seat


def test_a_repeat_is_silent_only_for_the_same_tap_and_only_just_after(party):
    party.command("Anna", "start")
    phase = party.evening.phase

    def play(card):
        party.tap("Cem", {"to": "match", "action": {"type": "play", "card": card}}, phase)

    play(0)
    play(0)
    assert len(party.state.table) == 1
    with pytest.raises(Refused, match="liegt schon"):
        play(1)
    party.wait(6)
    with pytest.raises(Refused, match="liegt schon"):
        play(0)
