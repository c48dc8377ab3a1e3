"""A curator, the catalogue and housekeeping go on while a player is underway."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cases.models import SealedCase
from cases.models.arcs import Arc
from cases.models.recordings import Recording
from cases.models.sagas import Saga, SagaEdition
from cases.sagas import keeping, narrations
from cases.sagas.logic.clues import FAR_ID
from cases.sagas.logic.plan import EPILOGUE, Appearance, ArcBrief, Assembly, Chapter
from cases.staging.scenes import Chase, Credits
from config.jobs import tidy_up
from games.detective.models import Play, Profile
from games.detective.sagas import starting
from games.detective.solo import profiles
from tests.cases.providers.test_voiced_cases import recordings_in
from tests.cases.sagas.made import SMALL, make, saga
from tests.games.detective.test_journeys import catalogue, set_out, solve  # noqa: F401
from tests.games.detective.traveller import follow

pytestmark = pytest.mark.django_db
TWIST = SMALL.but(cast=(*SMALL.cast, Appearance(animal="Ida")), twist=True)


def finish(traveller):
    solve(traveller, "Fenja", "Momo", "Rocco")
    traveller.on_to("nowhere")
    return traveller


@pytest.mark.parametrize(
    ("gap", "step"),
    [
        ({"assembly": Assembly(chair="Rocco")}, "open"),
        ({"assembly": Assembly(guests=("Rocco",))}, "open"),
        ({"chase": Chase(fugitive="Rocco")}, "investigating"),
        ({"chase": Chase(fugitive="Ida", passenger="Rocco")}, "pursuit"),
    ],
)
def test_staging_that_was_saved_with_a_conflict_shows_no_hidden_mastermind(client, gap, step):
    row = saga(TWIST)
    keeping.save_plan(row, TWIST.but(chapters=(Chapter(culprit="Fenja", **gap), TWIST.chapters[1])))
    traveller = set_out(client, row)
    solve(traveller, "Fenja")
    traveller.on_to(step)
    assert not [screen for screen in traveller.seen if "Rocco" in screen]


def test_not_even_the_end_of_an_earlier_saga_names_the_arcs_culprit(client):
    credits = Credits(kind="roll", song="tune:credits", text="Danke fürs Spielen. Grüße von Ida.")
    row = saga(SMALL.but(arc=ArcBrief(culprit="Ida"), credits=credits))
    keeping.write_text(row, EPILOGUE, "", "Rocco zog die Fäden. Und Ida lacht im Dunkeln.")
    seen = " ".join(finish(set_out(client, row)).seen)
    assert all(kept in seen for kept in ("Rocco zog die Fäden.", "Danke fürs Spielen."))
    assert "Ida" not in seen


def test_the_recordings_of_a_finished_chapter_leave_out_the_clue_that_was_missed(client, monkeypatch):
    row, spoken = saga(), Recording.objects.create(fingerprint="any", seconds=1)
    monkeypatch.setattr(narrations, "recordings_for", lambda texts: dict.fromkeys(texts, spoken))
    traveller, chapter = set_out(client, row), row.edition.cases()[0]
    solve(traveller, "Fenja")
    recorded = recordings_in(traveller.screen)
    assert (chapter.motive in recorded, chapter.card(FAR_ID).text in recorded) == (True, False)


def test_a_saga_whose_arc_was_hidden_meanwhile_ends_on_the_start_page(client):
    arc = Arc.objects.create(name="Der Bogen")
    arc.stations.create(saga=saga())
    traveller = follow(client, client.post(f"/detective/arc/{arc.pk}/"))
    Arc.objects.update(is_active=False)
    assert finish(traveller).left_for == "/detective/"


def tidy_up_days_later():
    earlier = timezone.now() - timedelta(days=3)
    Saga.objects.update(changed_at=earlier)
    SealedCase.objects.update(created_at=earlier)
    tidy_up.call()


def test_an_old_edition_goes_once_nobody_is_in_it_and_the_saga_stays_finished(client):
    row = saga()
    response = client.post("/detective/", {"saga": row.pk})
    traveller = follow(client, response)
    keeping.save_plan(row, SMALL.but(chapters=(Chapter(),) * 4))
    make(row)
    tidy_up_days_later()
    finish(traveller)
    assert SagaEdition.objects.count() == 2
    tidy_up_days_later()
    assert list(SagaEdition.objects.all()) == [row.edition]
    profile = Profile.objects.get()
    assert (starting.finished_sagas(profile), len(profiles.album(profile).plays)) == ({row.pk}, 3)
    traveller.do("onward", screen="3/end/")
    assert traveller.left_for == client.get(response.url).url == "/detective/"


def test_a_deleted_saga_and_a_deleted_profile_leave_no_case_behind(client):
    traveller = set_out(client, saga())
    solve(traveller, "Fenja")
    traveller.on_to("investigating")
    tidy_up_days_later()
    assert Play.objects.count() == 2
    Saga.objects.all().delete()
    tidy_up_days_later()
    assert [play.case for play in Play.objects.filter(solved=True)] == [SealedCase.objects.get()]
    Profile.objects.all().delete()
    tidy_up_days_later()
    assert not SealedCase.objects.exists()
