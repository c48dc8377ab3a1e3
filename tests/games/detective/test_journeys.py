import html
import json
import re
from urllib.parse import unquote

import pytest
from django.test import Client

from cases.catalogue import wares
from cases.models import Animal, GameSettings
from cases.models.arcs import Arc
from cases.sagas import keeping, narrations
from cases.sagas.logic.arc import CLOSING, THE_END, ArcPlan
from cases.sagas.logic.plan import Appearance, Assembly, Chapter, Finale, Possession
from cases.staging.scenes import Chase, Credits, Fight
from cases.starter.catalogue import load_catalogue
from cases.starter.wares import load_accessories
from games.detective.models import Play, Profile
from games.detective.rules import shows
from games.detective.shop import wallet
from games.detective.solo.plays import ME
from tests.cases.providers.conftest import fake  # noqa: F401
from tests.cases.providers.fake_anthropic import FLOURISH, Reply
from tests.cases.sagas.made import SMALL, make, saga
from tests.games.detective.traveller import follow, screen_key, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")]


@pytest.fixture(autouse=True)
def catalogue():
    load_catalogue()
    GameSettings.objects.create(places=3)


def set_out(client, row):
    return follow(client, client.post("/detective/", {"saga": row.pk}))


def solve(traveller, *culprits):
    passed = []
    for culprit in culprits:
        passed += traveller.on_to("investigating")
        traveller.accuse(culprit)
    return passed


def learn_every_card(traveller):
    """Spares the legwork, which test_rules.py and the browser do."""
    play = Play.objects.get(finished_at=None)
    play.close(play.open().learning(ME, *play.case.open().cards))
    play.save()
    traveller.do("walk_away")


def test_a_saga_runs_in_order_and_pays_and_gives_once(client):
    load_accessories()
    gift = wares.accessories()[0]
    Animal.objects.create(name="Zarzagor", species="Drache", is_active=False)
    first = Chapter(culprit="Fenja", gift=gift.ref, chase=Chase(fugitive="Ida", dare=True))
    plan = SMALL.but(
        mastermind="",
        possession=Possession(host="Rocco", demon="Zarzagor"),
        cast=(*SMALL.cast, Appearance(animal="Ida", from_chapter=2)),
        chapters=(first, SMALL.chapters[1]),
        finale=Finale(kind="showdown", gift=gift.ref),
        credits=Credits(kind="roll", song="tune:credits"),
    )
    row = saga(plan)
    for gifts in (["gift"], []):
        traveller = set_out(client, row)
        assert solve(traveller, "Fenja", "Momo") == [
            *("titles", "opening", "bridge", "over", *gifts, "pursuit", "bridge", "entrance")
        ]
        assert not [screen for screen in traveller.seen if "Zarzagor" in screen or "Cognac" in screen]
        assert solve(traveller, "Zarzagor") == ["over", "bridge", "transformation"]
        assert traveller.on_to("nowhere") == ["over", "fight", "epilogue", *gifts, "credits"]
        assert traveller.left_for == "/detective/"
        profile = Profile.objects.get()
        assert (wallet.balance(profile), wallet.bag(profile)) == (500 + 3 * wallet.PAY_BY_STARS[0], {gift: 2})


def test_an_unsolved_finale_has_no_fight_and_no_pay(client):
    traveller = set_out(client, saga(SMALL.but(finale=Finale(kind="showdown"))))
    solve(traveller, "Fenja", "Momo", "Fenja")
    traveller.do("proceed", step="cleared")
    traveller.accuse("Momo")
    assert traveller.on_to("nowhere") == ["over", "epilogue"]
    assert wallet.balance(Profile.objects.get()) == 2 * wallet.PAY_BY_STARS[0]


def test_a_journey_is_its_devices_alone_and_cannot_be_hurried(client):
    response = client.post("/detective/", {"saga": saga().pk})
    traveller, stranger = follow(client, response), Client()
    assert stranger.get(response.url).status_code == 404
    assert stranger.post(f"{response.url}act", '{"type": "retry"}', content_type="application/json").status_code == 404
    [(twice, _), *_] = traveller.offers("onward")
    traveller.do(**twice)
    traveller.do(**twice)
    assert traveller.step == "opening"
    assert traveller.attempt("hint")
    traveller.on_to("investigating")
    assert traveller.attempt("onward", screen=unquote(screen_key(traveller.screen)))
    assert client.get(f"/detective/fall/{Play.objects.get().pk}/").status_code == 404


def test_clues_are_carried_to_the_finale_and_missed_ones_can_be_fetched(client):
    row = saga(SMALL.but(finale=Finale(kind="anklage")))
    found, missed = row.edition.open().clues
    traveller = set_out(client, row)
    traveller.on_to("investigating")
    traveller.search()
    traveller.accuse("Fenja")
    assert found.thing.name in traveller.text
    solve(traveller, "Momo")
    assert "übersehen" in traveller.text
    traveller.on_to("investigating")
    assert (found.text in traveller.text, missed.text in traveller.text) == (True, False)
    assert traveller.attempt("accuse", suspect="Rocco")
    traveller.search()
    assert missed.text in traveller.text


@pytest.mark.parametrize(
    ("finale", "button", "after"),
    [
        (Finale(kind="flucht"), "Ihm nach ›", ["chase", "fight", "epilogue"]),
        (Finale(kind="flucht", fight=Fight()), "Zum Showdown ›", ["fight", "epilogue"]),
        (Finale(kind="verteidigung"), "Zum Epilog ›", ["epilogue"]),
    ],
)
def test_the_button_under_a_verdict_tells_the_truth(admin_client, finale, button, after):
    row = saga(SMALL.but(finale=finale))
    traveller = follow(admin_client, admin_client.post(f"/detective/saga/{row.pk}/probe/", {"part": "3"}))
    defendant = row.edition.open().defendant
    for step in ("intro", "investigating"):
        traveller.on_to(step)
        assert (f"{defendant} ist angeklagt" if defendant else "kommt vor Gericht") in traveller.text
    learn_every_card(traveller)
    traveller.do("charge", suspect="Rocco", bag=traveller.deciding_finds())
    assert traveller.on_to("hearing") == ["case"]
    traveller.argue()
    assert (traveller.step, traveller.offers("onward")[0][1]) == ("won", button)
    # The ruling on the last card, the verdict and the answer to it.
    assert traveller.screen.count('class="said"') == 3
    assert traveller.on_to("epilogue")[1:] == after[:-1]
    # The fight was not won.
    assert ('"tune": "winner"' in traveller.screen) == ("fight" not in after)
    assert wallet.balance(Profile.objects.get()) == 0
    assert Client().post(f"/detective/saga/{row.pk}/probe/").status_code == 403


def test_enough_for_today_leads_to_the_epilogue_without_a_fight(client):
    traveller = set_out(client, saga(SMALL.but(finale=Finale(kind="flucht"))))
    solve(traveller, "Fenja", "Momo")
    for entry, outcome in ((["case"], "failed"), ([], "lost")):
        traveller.on_to("investigating")
        traveller.do("charge", suspect="Rocco")
        assert traveller.on_to("hearing") == entry
        traveller.do("adjourn")
        assert traveller.step == outcome
    assert "war es" not in traveller.text
    assert traveller.on_to("nowhere") == ["lost", "epilogue"]


def give_up_in_court(traveller):
    while traveller.step != "lost":
        traveller.on_to("investigating")
        traveller.do("charge", suspect="Rocco")
        traveller.on_to("hearing")
        traveller.do("adjourn")
    traveller.on_to("nowhere")


def win_in_court(traveller):
    traveller.do("charge", suspect="Rocco", bag=traveller.deciding_finds())
    traveller.on_to("hearing")
    traveller.argue()
    assert traveller.step == "won"


def standings(client, page):
    return [
        text_of(stop) for stop in re.findall(r'<span class="caption"><b>.*?</b>(.*?)</li>', client.get(page).text, re.S)
    ]


def test_an_arcs_saga_that_was_given_up_reads_unsolved_and_goes_back_to_court(client):
    arc = Arc.objects.create(name="Der Bogen")
    first = arc.stations.create(position=1, saga=saga(SMALL.but(finale=Finale(kind="anklage")), is_active=False))
    second = arc.stations.create(position=2, saga=saga(name="Die zweite"))
    page = f"/detective/arc/{arc.pk}/"
    traveller = follow(client, client.post(page))
    solve(traveller, "Fenja", "Momo")
    traveller.on_to("investigating")
    learn_every_card(traveller)
    assert "nicht wiederholen" in client.post(page, {"again": second.pk}).text
    give_up_in_court(traveller)
    assert standings(client, page) == [
        "Nicht gelöst Finale noch einmal Von vorn",
        "Als Nächstes Starten",
        "Noch verschlossen",
    ]

    once, twice = (client.post(page, {"finale_of": first.pk}) for _ in range(2))
    assert once.url == twice.url
    assert standings(client, page)[:2] == ["Nicht gelöst Weiterspielen", "Als Nächstes Starten"]
    traveller = follow(client, once)
    assert "Du hast noch 2 Versuche" in traveller.text
    before = wallet.balance(Profile.objects.get())
    win_in_court(traveller)
    # The epilogue has named the culprit.
    assert wallet.balance(Profile.objects.get()) - before == 100 + wallet.PAY_BY_STARS[1]
    traveller.on_to("nowhere")
    assert standings(client, page)[0] == "Geschafft Noch einmal"
    assert client.post(page, {"finale_of": first.pk}, follow=True).redirect_chain[-1][0] == page


def test_a_trial_that_was_given_up_earns_one_star_even_after_a_fresh_start(client):
    row = saga(SMALL.but(finale=Finale(kind="anklage")))
    for end_trial in (give_up_in_court, win_in_court):
        traveller = set_out(client, row)
        solve(traveller, "Fenja", "Momo")
        traveller.on_to("investigating")
        learn_every_card(traveller)
        end_trial(traveller)
    assert Play.objects.get(chapter__endswith="finale", solved=True).stars == 1
    assert "130 Taler Lohn" in traveller.text


def test_a_screen_that_cannot_be_drawn_leaves_its_move_stored_and_unrefused(client, monkeypatch):
    row = saga()
    traveller = set_out(client, row)
    with monkeypatch.context() as patched:
        patched.setattr(shows.Telling, "template", "detective/shows/missing.html")
        traveller.onward()
    assert "gespeichert" in traveller.text
    assert set_out(client, row).step == "opening"


def test_playing_a_station_again_takes_no_tick_away(client):
    arc = Arc.objects.create(name="Der Bogen")
    station, page = arc.stations.create(saga=saga()), f"/detective/arc/{arc.pk}/"
    traveller = follow(client, client.post(page))
    solve(traveller, "Fenja", "Momo", "Rocco")
    traveller.on_to("nowhere")
    follow(client, client.post(page)).on_to("nowhere")
    traveller = follow(client, client.post(page, {"again": station.pk}))
    assert standings(client, page) == ["Geschafft Weiterspielen", "Geschafft Noch einmal"]
    lose_the_finale(traveller)
    assert standings(client, page) == ["Geschafft Noch einmal"] * 2


def lose_the_finale(traveller):
    solve(traveller, "Fenja", "Momo", "Fenja")
    traveller.do("proceed", step="cleared")
    traveller.accuse("Momo")
    traveller.on_to("nowhere")


@pytest.mark.parametrize(("is_made_anew", "first_screen"), [(False, "bridge"), (True, "titles")])
def test_a_lost_finale_is_tried_again_without_its_chapters_unless_it_is_another_by_now(
    client, is_made_anew, first_screen
):
    row = saga()
    lose_the_finale(set_out(client, row))
    start = client.get("/detective/").text
    assert ("nicht gelöst" in start, "durchgespielt" in start) == (True, False)
    if is_made_anew:
        keeping.save_plan(row, SMALL.but(mastermind="Momo"))
        make(row)
    traveller = follow(client, client.post("/detective/", {"finale_of": row.pk}))
    assert (traveller.step, "Finale" in traveller.text) == (first_screen, not is_made_anew)


def test_a_scene_keeps_its_best_result_and_only_a_won_fight_gets_the_winners_tune(client):
    row = saga(SMALL.but(finale=Finale(kind="showdown")))
    for outcome in ("over", "won"):
        traveller = set_out(client, row)
        solve(traveller, "Fenja", "Momo", "Rocco")
        traveller.on_to("fight")
        screen = traveller.offers("onward")[0][0]["screen"]
        traveller.do("report", screen=screen, defeats=2, level="sanft")
        traveller.do("report", screen=screen, defeats=2, level="sanft", outcome=outcome)
        traveller.do("report", screen=screen, defeats=1, level="mittel")
        traveller.do("report", screen="3/chase/", outcome="won")
        result = re.search(r'data-result="(.*?)"', set_out(client, row).screen)[1]
        assert json.loads(html.unescape(result)) == {"outcome": outcome, "defeats": 2, "level": "sanft"}
        traveller.onward()
        assert ('"tune": "winner"' in traveller.screen) == (outcome == "won")
        traveller.on_to("nowhere")


def test_claude_voices_but_unmasks_nobody(client, fake):  # noqa: F811
    chapters = (Chapter(culprit="Fenja", assembly=Assembly(guests=("Ida",))), SMALL.chapters[1])
    traveller = set_out(client, saga(SMALL.but(chapters=chapters)))
    traveller.on_to("investigating")
    traveller.do("accuse", suspect="Fenja")
    fake.will(Reply("Fenja weint ein bisschen. Doch Rocco zieht die Fäden."))
    traveller.do("proceed", step="accused")
    assert ("Fenja weint ein bisschen." in traveller.text, "Fäden" in traveller.text) == (True, False)
    traveller.on_to("open")
    traveller.do("address", round=0, text="Hallo Ida, schön dich zu sehen!")
    assert f"Ida {FLOURISH}" in traveller.text


def test_a_player_finishes_their_edition_and_gets_new_staging(client):
    row = saga(SMALL.but(chapters=(Chapter(culprit="Fenja", assembly=Assembly()), SMALL.chapters[1])))
    traveller = set_out(client, row)
    solve(traveller, "Fenja")
    traveller.on_to("open")
    keeping.save_plan(row, SMALL)
    keeping.write_text(row, "chapter-2", "", "Es schneit. Rocco steckt dahinter.")
    traveller = set_out(client, row)
    assert ("Es schneit." in traveller.text, "dahinter" in traveller.text) == (True, False)
    keeping.save_plan(row, SMALL.but(mastermind="Momo", chapters=(Chapter(),) * 4))
    make(row)
    solve(traveller, "Momo", "Rocco")
    assert "Fall gelöst!" in traveller.text
    traveller.on_to("epilogue")
    assert "Rocco" in traveller.text


def test_an_arc_unlocks_in_order_and_grows_under_its_player(client):
    arc = Arc(name="Der Bogen", blurb="Es wird spannend. Ida lacht.")
    arc.plan = ArcPlan(culprit="Ida", finale="showdown", credits=Credits(kind="drive", song="tune:credits"))
    arc.save()
    first, second = (arc.stations.create(position=number) for number in (1, 2))
    narrations.write(arc, first.slot, "Los geht es.", label="")
    narrations.write(arc, CLOSING, "Ida war es die ganze Zeit.", label="")
    page = f"/detective/arc/{arc.pk}/"
    assert page not in client.get("/detective/").text
    arc.stations.filter(pk=first.pk).update(saga=saga(is_active=False))
    assert page in client.get("/detective/").text
    assert "Ida" not in client.get(page).text

    def play(opening):
        traveller = follow(client, client.post(page))
        assert solve(traveller, "Fenja")[:-3] == opening
        assert "Weiterspielen" in client.get(page).text
        solve(traveller, "Momo", "Rocco")
        traveller.on_to("nowhere")
        assert traveller.left_for == page

    play(["arc_titles", "station"])
    assert "wird noch geschrieben" in client.post(page).text
    arc.stations.filter(pk=second.pk).update(saga=saga(name="Die zweite"))
    play([])
    finale = follow(client, client.post(page))
    assert "Ida" in finale.screen
    assert finale.on_to("nowhere") == ["fight", "closing", "credits"]
    assert text_of(client.get(page).text).count("Geschafft") == 3
    arc.delete()
    assert "Die zweite" in client.get("/detective/").text


def test_the_stock_closing_of_an_arc_is_voiced_until_it_has_its_own():
    arc = Arc.objects.create(name="Bogen")
    for text, spoken in (("", [THE_END]), ("Schluss.", [])):
        narrations.write(arc, CLOSING, text, label="Abschlusstext")
        assert list(arc.spoken_texts()) == spoken
