"""Sealed matches, and pay."""

from base64 import b64decode
from io import StringIO
from itertools import count

import pytest
from django.core.management import call_command

from cases.catalogue import casting
from cases.models import Campaign, SealedCase
from games.detective import limits
from games.detective.shop import wallet
from games.detective.solo import plays, profiles, screens
from lobby import closing, models, people, store
from lobby.rules import membership
from lobby.rules.base import Refused
from tests.lobby.test_store import ask

receipts = map(str, count(1000))


def open_room(game):
    room = store.create(game, "anna", "Anna")
    store.write(room.pk, lambda evening, pulse: membership.join(evening, "ben", "Ben", 0))
    return room


def do(room, device, to, **action):
    return ask(room, device, next(receipts), to, **action).evening.match


def solve(room):
    culprit = do(room, "anna", "room", type="start").state.case.culprit
    do(room, "anna", "match", type="accuse", suspect=culprit)
    do(room, "ben", "match", type="vote", proposal=1, agrees=True)
    for _ in range(2):
        ask(room, "ben", f"last-{room.matches.count()}", "match", type="proceed", step="accused")


def balances(*devices):
    return [wallet.balance(profiles.current(device)) for device in devices]


@pytest.mark.parametrize("game", ["together", "masquerade"])
def test_seed_state_and_moves_are_sealed_and_survive_a_new_key(game, settings):
    room = open_room(game)
    match = do(room, "anna", "room", type="start")
    row = room.matches.get()
    for stored in (row.seed, row.state, room.moves.get().events):
        assert not any(word in b64decode(stored, validate=True) for word in (b"match", b"Wimpy", b"culprit", b"masks"))

    old_keys, settings.CASE_SECRETS = settings.CASE_SECRETS, ["neu"]
    with pytest.raises(Refused, match="CASE_SECRET_OLD"):
        store.read(room.pk)
    settings.CASE_SECRETS = ["neu", *old_keys]
    call_command("reseal", stdout=StringIO())
    settings.CASE_SECRETS = ["neu"]
    assert store.read(room.pk).evening.match == match == store.replayed(room.matches.get())


def test_a_room_whose_seal_does_not_open_says_so_and_can_be_closed(client, settings):
    room = open_room("together")
    do(room, "anna", "room", type="start")
    settings.CASE_SECRETS = ["neu"]
    assert "CASE_SECRET_OLD" in client.get(f"/r/{room.code}/tv/").text
    closing.close_room(room.pk)
    assert models.Room.objects.get().closed_at


@pytest.mark.parametrize("game", ["together", "masquerade"])
def test_starting_and_aborting_counts_against_the_limit_on_new_cases(game):
    room = open_room(game)
    limits.STARTS.take("", limits.STARTS.times - 1)
    do(room, "anna", "room", type="start")
    do(room, "anna", "room", type="to_lobby")
    with pytest.raises(Refused, match="zu viele Versuche"):
        do(room, "anna", "room", type="start")
    assert room.matches.count() == 1


def test_a_shared_case_counts_for_each_seat():
    room = open_room("together")
    limits.CASES.take("", limits.CASES.times - 2)
    solve(room)
    with pytest.raises(Refused, match="Morgen"):
        do(room, "anna", "room", type="start")


def test_everyone_seated_is_paid_once_for_each_new_case():
    room = open_room("together")
    solve(room)
    store.write(room.pk, lambda evening, pulse: membership.join(evening, "cem", "Cem", 0))
    assert balances("anna", "ben", "cem") == [5, 5, 0]
    assert [play.solved for play in profiles.album(profiles.current("ben")).plays] == [True]
    page = screens.render(plays.step(profiles.current("ben").plays.get().pk, "ben", plays.look))
    assert "Fall gelöst!" in page
    do(room, "cem", "room", type="leave")
    solve(room)
    assert balances("anna", "ben") == [10, 10]


def test_leaving_between_the_right_accusation_and_its_verdict_keeps_the_pay():
    room = open_room("together")
    culprit = do(room, "anna", "room", type="start").state.case.culprit
    do(room, "anna", "match", type="accuse", suspect=culprit)
    do(room, "ben", "match", type="vote", proposal=1, agrees=True)
    do(room, "ben", "room", type="leave")
    do(room, "anna", "match", type="proceed", step="accused")
    assert balances("anna", "ben") == [5, 5]


def test_a_campaign_pays_once_whether_solved_alone_or_together():
    case = SealedCase.keep(casting.with_built_in_kit(casting.draw_spec("seed", "leicht", 3), "seed"))
    campaign = Campaign.objects.create(name="Probe", case=case)
    wallet.pay(profiles.current("anna"), f"case/{campaign.pk}", 100)
    room = open_room("together")
    with pytest.raises(Refused, match="gibt es nicht mehr"):
        do(room, "anna", "options", type="choose_case", campaign="andere")
    do(room, "anna", "options", type="choose_case", campaign=str(campaign.pk))
    for _ in range(2):
        solve(room)
    assert store.read(room.pk).evening.match.state.case == case.open()
    assert balances("anna", "ben") == [100, 5]


def test_pay_goes_to_the_seated_person_and_not_to_who_plays_on_the_device_or_types_the_name():
    room = open_room("together")
    anna, ben = people.playing("anna"), people.playing("ben")
    people.choose("anna", people.create("anna", "Mia", None))
    do(room, "anna", "match", type="accuse", suspect=do(room, "anna", "room", type="start").state.case.culprit)
    do(room, "ben", "match", type="vote", proposal=1, agrees=True)
    do(room, "ben", "room", type="leave")
    store.write(room.pk, lambda evening, pulse: membership.join(evening, "stranger", "Ben", 0))
    do(room, "anna", "match", type="proceed", step="accused")
    assert [wallet.balance(profiles.of_person(person.pk)) for person in (anna, ben)] == [5, 5]
    assert balances("anna", "stranger") == [0, 0]
