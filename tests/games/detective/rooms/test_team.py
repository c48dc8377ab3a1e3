"""Within one shared case: accessories, several people at one phone, and a child at picture level."""

import json

import pytest

from cases.logic import variety
from cases.sagas.logic.plan import Chapter, Finale
from games.detective.models.wallet import Booking
from games.detective.rules.state import Used
from games.detective.rules.together import spotting
from games.detective.rules.together.voting import CHILDREN_SECONDS
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import store
from lobby.live.frames import render
from lobby.rules.base import Refused
from tests.cases.sagas.made import SMALL, saga
from tests.contract.buttons import requests_in
from tests.contract.kits.together import where_the_hand_points
from tests.games.detective.rooms.family import Family

READING_KINDS = [key for key, kind in variety.choosable_kinds().items() if kind.needs_reading]


def buttons(family, device, kind):
    html = "".join(map(render, family.screen(device).regions.values()))
    return [sent for sent in requests_in(html, "") if sent["action"]["type"] == kind]


def tap(family, device, sent):
    family.tap(device, sent, family.evening.phase)


def left(family, name):
    return {ware.effect: pieces for ware, pieces in wallet.bag(family.profile(name)).items()}


def use_button(family, device, effect):
    return next(sent for sent in buttons(family, device, "use") if sent["action"]["effect"] == effect)


@pytest.fixture
def equipped():
    family = Family("Anna", "Ben")
    family.give("Ben", "find", "find", "serum")
    family.begin_case()
    return family


def test_an_accessory_serves_the_team_leaves_the_bag_once_and_a_replay_books_nothing(equipped):
    assert not buttons(equipped, "Anna", "use")
    sent = use_button(equipped, "Ben", "find")
    tap(equipped, "Ben", sent)
    tap(equipped, "Ben", sent)
    assert len(equipped.stage("Anna").case.finds) == 1
    name = equipped.state.spent[0].gear.name
    for device in ("Anna", None):
        assert f"Ben</bdi> benutzt für euch:</b> {name}" in render(equipped.region(device, "news"))
    assert "Für euch eingesetzt" in render(equipped.stage("Anna"))
    assert store.replayed(equipped.row.matches.get()) == equipped.evening.match
    assert left(equipped, "Ben") == {"find": 1, "serum": 1}


def test_a_pointless_or_borrowed_accessory_is_refused_and_kept(equipped):
    serum = next(gear for gear, _ in equipped.stage("Ben").bag if gear.effect == "serum")
    with pytest.raises(Refused, match="bleibt in der Tasche"):
        equipped.act("Ben", "use", effect="serum", ware=serum.ref, earlier=0)
    with pytest.raises(Refused, match="nicht in der Tasche"):
        equipped.act("Anna", "use", effect="serum", ware=serum.ref, earlier=0)
    with pytest.raises(Refused, match="nicht in der Tasche"):
        equipped.act("Ben", "use", effect="attempt", ware=serum.ref, earlier=0)
    assert left(equipped, "Ben") == {"find": 2, "serum": 1}


def test_the_last_one_used_alone_meanwhile_undoes_the_move_and_the_screen_catches_up(equipped):
    sent = use_button(equipped, "Ben", "find")
    for number in range(2):
        wallet.use_up(equipped.profile("Ben"), f"use/{number}", Used(effect="find", ware=sent["action"]["ware"], by=""))
    with pytest.raises(Refused, match="nicht mehr in der Tasche"):
        tap(equipped, "Ben", sent)
    equipped.reload()
    assert not equipped.state.investigation.learned
    equipped.give("Anna", "hint")
    equipped.heartbeat()
    assert not buttons(equipped, "Ben", "use")
    assert use_button(equipped, "Anna", "hint")
    version = equipped.snapshot.version
    equipped.heartbeat()
    assert equipped.snapshot.version == version


def test_whoever_takes_a_seat_by_its_name_does_not_get_its_bag(equipped):
    sent = use_button(equipped, "Ben", "find")
    equipped.command("Ben", "leave")
    equipped.join("Ben", "Fremder")
    with pytest.raises(Refused, match="nicht in der Tasche"):
        tap(equipped, "Fremder", sent)
    assert not Booking.objects.filter(pieces__lt=0).exists()


def test_a_chapter_that_is_taken_up_again_books_no_accessory_again():
    family, story = Family("Anna", "Ben"), saga(SMALL)
    family.give("Ben", "find", "find", "find")
    family.begin(story)
    for pieces in (2, 1):
        family.on_to("case")
        tap(family, "Ben", use_button(family, "Ben", "find"))
        family.begin(story)
        assert left(family, "Ben") == {"find": pieces}


@pytest.fixture
def sofa():
    """Ben, Cem and Dora share Ben's phone."""
    family = Family("Anna", "Ben")
    for name in ("Cem", "Dora"):
        family.command("Ben", "add_name", name=name)
    return family


def test_a_face_passes_the_phone_and_its_buttons_are_that_seats(sofa):
    sofa.command("Anna", "start")
    sofa.act("Ben", "proceed", step="intro")
    assert sofa.region("Anna", "phone") is None
    bens_search = buttons(sofa, "Ben", "search")[0]
    tap(sofa, "Ben", buttons(sofa, "Ben", "take_phone")[1])
    assert sofa.region("Ben", "phone").holder == sofa.id("Cem")
    assert sofa.stage("Ben").case.step == "investigating"
    tap(sofa, "Ben", buttons(sofa, "Ben", "travel")[1])
    tap(sofa, "Ben", bens_search)
    places = {mate.name: mate.place for mate in sofa.region("Anna", "team").mates}
    assert places["Cem"] != places["Ben"] == places["Dora"]


def test_one_tap_votes_for_a_whole_phone_and_each_is_paid_once(sofa):
    sofa.begin_case()
    sofa.act("Anna", "accuse", suspect=sofa.state.case.culprit)
    with pytest.raises(Refused, match="gehört nicht zu deinem Gerät"):
        sofa.act("Anna", "vote", proposal=1, agrees=True, also=[sofa.id("Ben"), sofa.id("Cem")])
    sofa.act("Dora", "vote", proposal=1, agrees=False)
    assert [voter.vote for voter in sofa.region("Ben", "ballot").voters] == [None, None, False]
    tap(sofa, "Ben", next(b for b in buttons(sofa, "Ben", "vote") if b["action"]["agrees"] and "also" in b["action"]))
    sofa.act("Cem", "proceed", step="accused")
    assert [sofa.profile(name).bookings.filter(coins__gt=0).count() for name in sofa.names] == [1] * 4


def with_a_child(kind="alibi", *readers, **wishes):
    family = Family("Anna", *readers, "Mia")
    profiles.set_plays_pictures(family.profile("Mia"), True)
    family.begin_case(kind, **wishes)
    return family


def follow_the_hand(family, device):
    """Each tap must be a button of the screen. Gives what was cheered on the television."""
    cheered = {}
    while action := where_the_hand_points(family.stage(device)):
        wanted = action.model_dump(mode="json", exclude_none=True).items()
        tap(family, device, next(b for b in buttons(family, device, action.type) if wanted <= b["action"].items()))
        cheered |= {cheer.key: cheer.deed for cheer in family.region(None, "news").cheers}
    return cheered


@pytest.mark.parametrize("kind", READING_KINDS)
def test_a_child_fetches_all_but_admissions_in_any_kind_and_is_cheered_for_each(kind):
    family = with_a_child(kind)
    assert family.stage("Anna").spotter is None
    cheered, state = follow_the_hand(family, "Mia"), family.state
    assert {card.kind for card in state.investigation.within_reach(state.case)} <= {"admission"}
    assert {learned.card for learned in state.investigation.learned} <= set(cheered)
    drawn = sum(len(spotting.wearers(state.case, card)) for card in state.case.cards)
    assert list(cheered.values()).count("compare") == drawn
    tap(family, "Mia", buttons(family, "Mia", "guess")[0])
    assert f"tippt auf <bdi>{state.case.suspect_names[0]}" in render(family.region("Anna", "news"))
    assert not family.state.proposal and not buttons(family, "Mia", "accuse")


def test_a_suspect_who_does_not_fit_the_trace_is_turned_over_without_a_cheer():
    family = with_a_child()
    while not any(spotting.wearers(family.state.case, card) for card in family.state.case.cards):
        family.command("Anna", "to_lobby")
        family.begin_case()
    family.search("Anna")
    spotter = family.stage("Mia").spotter
    other = next(one.who.name for one in spotter.portraits if spotter.trace.trace_of not in one.who.outfit)
    family.act("Mia", "compare", animal=other, trace=spotter.trace_id, number=0)
    spotter = family.stage("Mia").spotter
    assert [one.who.name for one in spotter.portraits if one.standing == "out"] == [other]
    assert (spotter.heard, family.region("Anna", "news").cheers) == (f"Zu {other} passt das nicht.", ())


def test_children_without_a_reader_point_and_finish():
    family = with_a_child()
    family.act("Anna", "play_pictures", wanted=True)
    follow_the_hand(family, "Mia")
    while family.evening.running:
        tap(family, "Mia", buttons(family, "Mia", "accuse")[0])
        family.reach_deadline()
        while onward := buttons(family, "Mia", "proceed"):
            tap(family, "Mia", onward[0])
    assert f"{family.state.case.culprit} war es!" in render(family.stage("Mia"))


def test_a_vote_waits_a_moment_for_a_child_and_then_goes_on_without():
    family = with_a_child()
    suspect = family.state.case.culprit
    family.act("Anna", "accuse", suspect=suspect)
    assert [family.region(device, "ballot").in_pictures for device in ("Anna", "Mia", None)] == [False, True, False]
    family.act("Mia", "vote", proposal=1, agrees=False)
    assert "keine Mehrheit" in family.state.setback
    family.act("Anna", "accuse", suspect=suspect)
    assert family.evening.game.deadline(family.state) == family.now + CHILDREN_SECONDS
    family.reach_deadline()
    assert family.state.investigation.step == "accused"


def test_an_idle_child_does_not_let_one_reader_outvote_another():
    family = with_a_child("alibi", "Ben")
    family.act("Anna", "accuse", suspect=family.state.case.culprit)
    family.reach_deadline()
    assert family.region("Anna", "ballot").missing == ("Ben",)


def test_only_the_host_switches_another_seat_and_it_lasts_into_the_next_case():
    family = with_a_child("alibi", "Ben")
    with pytest.raises(Refused, match="nur der Host"):
        family.act("Ben", "give_pictures", member=family.id("Mia"), wanted=False)
    with pytest.raises(Refused, match="geht gerade nicht"):
        family.act("Ben", "listen", animal=family.state.case.culprit, number=0)
    family.act("Anna", "give_pictures", member=family.id("Ben"), wanted=True)
    family.act("Mia", "play_pictures", wanted=False)
    family.command("Anna", "to_lobby")
    family.begin_case("order")
    assert [bool(family.stage(name).spotter) for name in ("Anna", "Ben", "Mia")] == [False, True, False]


def test_in_court_a_child_holds_no_cards_and_holds_nobody_up():
    family = Family("Anna", "Mia")
    profiles.set_plays_pictures(family.profile("Mia"), True)
    family.begin(saga(SMALL.but(chapters=(Chapter(), Chapter()), finale=Finale(kind="flucht"))))
    while not family.state.episode.is_finale:
        family.solve()
        family.command("Anna", "start")
    family.on_to("case")
    family.learn_everything()
    family.charge(family.state.case.culprit)
    assert not family.stage("Mia").hand and "spotter-hearing" in render(family.stage("Mia"))
    before = family.hearing.round
    family.act("Anna", "present", round=before, card=family.stage("Anna").hand[0].id)
    assert "Daumen hoch" in render(family.region("Mia", "ballot"))
    family.reach_deadline()
    assert family.hearing.round > before


def test_a_match_stored_before_all_this_plays_on():
    family = Family("Anna", "Ben")
    family.begin_case()
    family.act("Anna", "accuse", suspect=family.state.case.culprit)
    row, game = family.row.matches.get(), family.evening.game
    owner = row.name_of(row.room_id, row.number)
    stored = json.loads(game.unseal(row.state, owner))
    for part, fields in (
        (stored, ("brought", "spent", "switched", "compared", "callout")),
        (stored["content"], ("switched",)),
        (stored["proposal"], ("waits_until",)),
        *((sleuth, ("tap", "hunch", "took_phone")) for sleuth in stored["sleuths"]),
    ):
        for field in fields:
            del part[field]
    family.row.matches.update(state=game.seal(json.dumps(stored), owner))
    family.give("Ben", "find")
    family.reload()
    family.heartbeat()
    tap(family, "Ben", use_button(family, "Ben", "find"))
    family.act("Ben", "vote", proposal=1, agrees=True)
    assert (family.state.investigation.step, left(family, "Ben")) == ("accused", {})
