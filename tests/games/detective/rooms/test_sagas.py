"""A saga at a table: its way, its place, and what each person gets."""

import json
from datetime import timedelta
from io import BytesIO, StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from cases.catalogue import wares
from cases.media.recordings import storage
from cases.models import GameSettings
from cases.models.arcs import Arc
from cases.models.sagas import Saga, SagaEdition
from cases.sagas import keeping, narrations, withholding
from cases.sagas.logic.arc import ArcPlan
from cases.sagas.logic.plan import Assembly, Chapter
from cases.staging.scenes import Credits, Fight
from cases.starter.wares import load_accessories
from games.detective import housekeeping
from games.detective.models.sagas import Journey
from games.detective.rules.saga_together import regions
from games.detective.rules.searching import hidden_at
from games.detective.sagas import starting
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby.models import Match, Memory
from lobby.rules.base import Refused
from lobby.store import replayed
from tests.cases.sagas.made import SMALL, make, saga
from tests.cases.sound_files import sample
from tests.games.detective.rooms.family import Family
from tests.games.detective.traveller import follow, text_of

WITH_ASSEMBLY = (Chapter(culprit="Fenja", assembly=Assembly()), SMALL.chapters[1])


@pytest.fixture
def family():
    load_accessories()
    GameSettings.objects.create(places=3)
    return Family("Anna", "Ben", "Cem")


def read(family, device):
    return text_of(family.frame(device).replace("\\n", " "))


def hidden_spot(family):
    return next(iter(hidden_at(family.state.case, family.state.case.places[0].name)))


def test_a_whole_saga_is_three_matches_and_pays_everyone_as_solo_play_does(family):
    gift = wares.accessories()[0]
    chapters = (WITH_ASSEMBLY[0].but(gift=gift.ref), WITH_ASSEMBLY[1])
    story = saga(SMALL.but(chapters=chapters, credits=Credits(kind="roll", song="tune:credits")))
    family.begin(story)
    assert family.on_to("case") == ["titles", "opening", "bridge", "intro"]
    assert family.solve() == ["case", "gift"]
    assert "Nächstes Kapitel" in read(family, "Anna") and "Für heute aufhören" in read(family, "Anna")
    assert replayed(family.row.matches.get()) == family.evening.match

    family.command("Anna", "start")
    assert family.on_to("case") == ["assembly", "bridge", "intro"]
    family.search("Ben")
    family.solve()
    family.command("Anna", "start")
    family.on_to("case")
    carried = family.state.progress.clues
    assert family.state.episode.clues[1].id in carried
    assert {learned.card for learned in family.state.investigation.learned} == set(carried)
    assert family.solve() == ["case", "epilogue", "credits"]

    for name in family.names:
        profile = profiles.current(name)
        assert wallet.balance(profile) == 3 * wallet.PAY_BY_STARS[0] + wallet.SAGA_PAY
        assert wallet.bag(profile) == {gift: 1}
        assert [play.chapter for play in profiles.album(profile).plays] == [f"{story.pk}/{n}" for n in ("finale", 2, 1)]
    assert [member.wins for member in family.room.members] == [3, 3, 3]
    assert family.offers[story.name].standing == "done"
    family.command("Anna", "start")
    assert family.state.content.episode is None


def test_a_chapter_pays_once_whether_alone_or_together_and_even_if_the_match_is_aborted(family, client):
    gift = wares.accessories()[0]
    story = saga(SMALL.but(chapters=(SMALL.chapters[0].but(gift=gift.ref), SMALL.chapters[1])))
    alone = follow(client, client.post("/detective/", {"saga": story.pk}))
    alone.on_to("investigating")
    alone.accuse("Fenja")
    alone.on_to("gift")
    veteran = Journey.objects.get().profile
    family.join(veteran.person.name, veteran.person.holdings.get().device)
    family.begin(story)
    family.on_to("case")
    family.search("Cem")
    family.command("Cem", "leave")
    family.accuse("Fenja")
    family.begin(story)
    assert family.on_to("rest") == ["recap", "recap", "case", "gift"]
    for profile in (veteran, profiles.current("Anna"), profiles.current("Cem")):
        assert (wallet.balance(profile), wallet.bag(profile)) == (wallet.PAY_BY_STARS[0], {gift: 1})
        assert len(profiles.album(profile).plays) == 1
    assert profiles.current("Anna").plays.count() == 1


def test_half_a_chapter_outlasts_other_games_other_people_a_new_edition_and_a_new_key(family, settings):
    story, other = saga(), saga(SMALL.but(seed="other"), "Die andere Saga")
    family.command("Anna", "keep", name="Die Spürnasen")
    family.begin(story)
    family.on_to("case")
    family.search("Ben")
    family.solve()
    family.command("Anna", "start")
    family.on_to("case")
    family.act("Anna", "search", place=family.state.case.places[0].name, spot=hidden_spot(family))
    family.search("Ben")
    before, case = family.state.investigation, family.state.case
    family.begin(other)
    family.command("Anna", "to_lobby")
    family.command("Anna", "choose_game", game="masquerade")
    family.command("Anna", "choose_game", game="together")
    for name in ("Ben", "Cem", "Anna"):
        family.command(name, "leave")
    for name in ("Anna", "Cem", "Dora"):
        family.join(name)

    keeping.save_plan(story, SMALL.but(chapters=SMALL.chapters[::-1]))
    make(story)
    long_ago = timezone.now() - timedelta(days=60)
    Saga.objects.update(changed_at=long_ago)
    Journey.objects.update(played_at=long_ago)
    housekeeping.expire_unused()
    housekeeping.delete_unreachable()
    assert SagaEdition.objects.filter(saga=story).count() == 2
    settings.CASE_SECRETS = ["a new key", *settings.CASE_SECRETS]
    call_command("reseal", stdout=StringIO())
    settings.CASE_SECRETS = ["a new key"]
    family.reload()
    stored = family.room.model_dump_json() + str(list(Journey.objects.values()))
    assert not any(card.text in stored for card in case.cards)
    assert [(offer.standing, offer.part) for offer in family.offers.values()] == [("underway", 2), ("underway", 1)]

    family.begin(story)
    assert "Fenja war es" in read(family, None) and "Ihr steckt mittendrin" in read(family, None)
    assert [told.culprit for told in family.stage("Dora").page.chapters][1:] == [None]
    family.act("Dora", "onward")
    assert [clue.is_lasting for clue in family.stage("Dora").page.clues] == [True]
    assert family.on_to("case") == ["recap"]
    assert (family.state.case, family.state.investigation.learned) == (case, before.learned)
    assert {card.finder for card in family.stage("Dora").inner.case.finds} == {"Anna", "Jemand"}
    assert family.names == ["Anna", "Cem", "Dora"]
    family.solve()
    assert profiles.current("Dora").plays.get().chapter == profiles.current("Ben").plays.latest("finished_at").chapter
    assert Memory.objects.filter(facts__contains='"solved":true').count() == 2


def test_the_television_is_the_stage_and_has_the_sound_until_it_goes(family):
    family.switch_television(True)
    family.begin(saga())
    assert [type(family.stage(one)) for one in (None, "Ben")] == [regions.Show, regions.Remote]
    assert "data-send" not in family.frame(None) and "data-sound" not in family.frame("Ben")
    family.act("Ben", "show_here", wanted=True)
    assert [type(family.stage(one)) for one in ("Anna", "Ben")] == [regions.Remote, regions.Show]
    family.reach_deadline()
    assert family.state.progress.leg.kind == "opening"
    seen = family.evening.phase
    for name in family.names:
        family.ask(name, "match", "onward", phase=seen)
    assert family.state.progress.leg.kind == "bridge"
    family.on_to("case")
    assert family.stage("Anna").inner.music == "null" != family.region(None, "board").music
    family.switch_television(False)
    assert family.stage("Anna").inner.music == family.region(None, "board").music


def test_a_television_without_a_cookie_hears_the_narrator_once_the_table_has_got_there(family, client, monkeypatch):
    recording = storage.keep_listed(BytesIO(sample("tone.mp3")), "Erzähler")
    monkeypatch.setattr(narrations, "recording_for", lambda text: recording)
    monkeypatch.setattr(narrations, "read", lambda *_: narrations.Told())
    family.switch_television(True)
    family.begin(saga())
    assert str(recording.pk) not in family.frame(None)
    family.act("Ben", "onward")
    assert client.get(family.stage(None).staged.show.recording["url"]).status_code == 200
    assert str(recording.pk) not in family.frame("Ben")


def test_a_lost_finale_can_be_played_again_with_its_clues_for_less(family):
    story = saga()
    family.begin(story)
    family.on_to("case")
    family.search("Ben")
    family.lose()
    assert "ist euch entwischt" in read(family, "Ben")
    family.command("Anna", "start")
    family.solve()
    family.command("Anna", "start")
    family.lose()
    assert family.offers[story.name].standing == "unsolved"
    family.begin(story)
    assert family.on_to("case") == ["recap", "recap", "bridge", "intro"]
    assert len(family.state.investigation.learned) == 1
    family.solve()
    assert wallet.balance(profiles.current("Cem")) == 2 * wallet.PAY_BY_STARS[0] + wallet.SAGA_PAY // 5
    assert family.offers[story.name].standing == "done"


def test_an_arc_keeps_its_last_saga_back_and_leads_to_its_finale(family):
    arc = Arc(name="Der Bogen")
    arc.plan = ArcPlan(culprit="Rocco", finale="showdown", fight=Fight())
    arc.save()
    first, last = saga(SMALL.but(mastermind="Momo"), "Teil eins"), saga(name="Teil zwei")
    for position, story in enumerate((first, last), 1):
        arc.stations.create(position=position, saga=story)
    withholding.note(arc)
    assert list(family.offers) == ["Teil eins", "Der Bogen"]
    with pytest.raises(Refused, match="gibt es nicht"):
        family.begin(last)
    family.begin(arc)
    assert family.state.progress.leg.kind == "arc_titles"
    for _ in range(6):
        family.solve()
        family.command("Anna", "start")
    assert family.on_to("rest") == ["fight", "closing"]
    assert {offer.standing for offer in family.offers.values()} == {"done"} and len(family.offers) == 3
    assert list(Family("Zoe", "Yan").offers) == ["Teil eins", "Der Bogen"]
    assert not starting.finished_sagas(None)


def test_a_single_case_that_was_stored_before_sagas_plays_on(family):
    family.command("Anna", "start")
    game, stored = (
        family.evening.game,
        family.state.model_dump(mode="json", exclude={"sitting": True, "content": {"episode"}}),
    )
    Match.objects.update(format=3, state=game.seal(json.dumps(stored), Match.name_of(family.row.pk, 1)))
    family.reload()
    with pytest.raises(Refused):
        family.act("Ben", "onward")
    family.accuse(family.state.case.culprit)
    assert wallet.balance(profiles.current("Ben")) == wallet.PAY_BY_STARS[0]


def test_a_deleted_saga_lets_its_chapter_end_and_says_why_there_is_no_next(family):
    story = saga()
    family.begin(story)
    story.delete()
    family.solve()
    assert wallet.balance(profiles.current("Ben")) == wallet.PAY_BY_STARS[0]
    with pytest.raises(Refused, match="gibt es nicht mehr"):
        family.command("Anna", "start")
