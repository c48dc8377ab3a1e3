"""An arc's sagas on the start page."""

import pytest

from cases.models.arcs import Arc
from cases.sagas import keeping, spoilers
from cases.sagas.logic.arc import ArcPlan
from games.detective.models import Play, Profile
from games.detective.shop import wallet
from tests.cases.sagas.made import SMALL, make, saga
from tests.games.detective.test_journeys import catalogue, set_out, solve, standings  # noqa: F401
from tests.games.detective.traveller import follow

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")]
PLAN = ArcPlan(culprit="Rocco", alias="Der Schatten")


def arc_of(*sagas, plan=PLAN, **columns):
    arc = Arc(name="Der Bogen", **columns)
    arc.plan = plan
    arc.save()
    for number, one in enumerate(sagas, 1):
        arc.stations.create(position=number, saga=one)
    spoilers.review_arc(arc)
    return arc


def offered(client, *sagas):
    page = client.get("/detective/").text
    return [str(one.pk) in page for one in sagas]


def play_through(traveller):
    solve(traveller, "Fenja", "Momo", "Rocco")
    traveller.on_to("nowhere")


def test_the_last_saga_waits_for_the_arc_and_one_played_singly_counts_and_pays_once(client):
    first, last = saga(name="Der Anfang"), saga(name="Das Ende")
    page = f"/detective/arc/{arc_of(first, last).pk}/"
    assert offered(client, first, last) == [True, False]
    assert "gibt es nicht" in client.post("/detective/", {"saga": last.pk}).text
    play_through(traveller := set_out(client, first))
    assert traveller.left_for == "/detective/"
    assert standings(client, page)[:2] == ["Geschafft Noch einmal", "Als Nächstes Starten"]
    assert offered(client, first, last) == [True, True]

    paid = wallet.balance(Profile.objects.get())
    play_through(follow(client, client.post(page, {"again": first.stations.get().pk})))
    assert wallet.balance(Profile.objects.get()) == paid > 0
    assert len({play.subject for play in Play.objects.all()}) == 3
    assert client.post("/detective/", {"saga": last.pk}).url == client.post(page).url


@pytest.mark.parametrize(("culprit", "is_offered"), [("Rocco", False), ("Momo", True), ("", True)])
def test_only_a_saga_that_unmasks_the_culprit_is_kept_back_until_the_arc_is_deleted(client, culprit, is_offered):
    arc = arc_of(None, last := saga(), plan=PLAN.but(culprit=culprit), is_active=False)
    assert offered(client, last) == [is_offered]
    arc.delete()
    assert offered(client, last) == [True]


def test_a_saga_written_as_the_last_is_kept_back_wherever_it_stands(client):
    moved, dropped = (saga(SMALL.but(arc=PLAN.brief(is_last=True))) for _ in range(2))
    unrelated = saga(SMALL.but(arc=PLAN.but(alias="Der Nebel").brief(is_last=True)))
    arc_of(None, moved, None)
    assert offered(client, moved, dropped, unrelated) == [False, False, True]


def test_a_saga_that_is_made_anew_is_judged_anew(client):
    arc_of(None, last := saga())
    for mastermind, is_offered in (("Fenja", True), ("Rocco", False)):
        keeping.save_plan(last, SMALL.but(mastermind=mastermind))
        assert offered(client, make(last)) == [is_offered]


def test_a_title_that_names_the_culprit_is_shown_nowhere_before_its_turn(client):
    first, telling = saga(name="Der Anfang"), saga(name="Rocco ist der Schatten")
    page = f"/detective/arc/{arc_of(first, telling, None).pk}/"
    assert "Teil 2" in client.get(page).text
    traveller = follow(client, client.post(page))
    for shown in (client.get("/detective/").text, client.get(page).text, traveller.screen):
        assert ("Der Anfang" in shown, telling.name in shown) == (True, False)
    play_through(traveller)
    assert telling.name in client.get(page).text
