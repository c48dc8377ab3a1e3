"""The signs of a possession and the hints of an escape, as a player meets them."""

import io
import re

import pytest

from cases import seal
from cases.logic import variety
from cases.media.recordings import storage
from cases.models import Animal, GameSettings
from cases.models.recordings import fingerprinter
from cases.models.sagas import CASES, CASES_SIZE_CLASS
from cases.sagas.logic import signs
from cases.sagas.logic.plan import Appearance, Chapter, Finale, Possession
from cases.starter.catalogue import load_catalogue
from games.detective.models import Play
from tests.cases.sagas.made import SMALL, make, saga
from tests.cases.sound_files import mp3
from tests.games.detective.test_journeys import set_out
from tests.games.detective.traveller import text_of

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")]
POSSESSED = SMALL.but(mastermind="", possession=Possession(host="Rocco", demon="Zarzagor"))


@pytest.fixture(autouse=True)
def catalogue():
    load_catalogue()
    GameSettings.objects.create(places=4)
    Animal.objects.create(name="Zarzagor", species="Drache", is_active=False)


def in_the_scene(screen):
    return [text_of(sign) for sign in re.findall(r'class="advice sign".*?</b>(.*?)</p>', screen, re.S)]


def in_the_notebook(screen):
    return [text_of(one) for one in re.findall(r"<li><span><b>Kapitel \d</b>(.*?)</li>", screen, re.S)]


def places():
    return [place.name for place in Play.objects.get(finished_at=None).case.open().places]


@pytest.mark.parametrize("kind", variety.playable_kinds())
def test_each_chapter_shows_one_sign_on_the_way_whoever_did_it(client, kind):
    cast = (*SMALL.cast, Appearance(animal="Ida"), Appearance(animal="Kuno"))
    met = []
    for culprit in ("Fenja", "Momo"):
        row = saga(POSSESSED.but(cast=cast, chapters=(Chapter(culprit=culprit, kind=kind), SMALL.chapters[1])))
        traveller = set_out(client, row)
        traveller.on_to("investigating")
        assert in_the_scene(traveller.screen) == in_the_notebook(traveller.screen) == []
        traveller.do("travel", place=places()[1])
        met += in_the_scene(traveller.screen)
        traveller.accuse(culprit)
        assert met[-1] not in traveller.text
    assert met == signs.of_chapter(row.edition.open(), 1) * 2


def test_a_sign_waits_to_be_read_and_stays_in_the_notebook_until_the_finale(client):
    row = saga(POSSESSED.but(finale=Finale(kind="flucht")))
    (sign, hint), (second, _) = (signs.of_chapter(row.edition.open(), number) for number in (1, 2))
    traveller = set_out(client, row)
    traveller.on_to("investigating")
    scene, near, far, farthest = places()

    def after(action, **fields):
        traveller.do(action, **fields)
        return in_the_scene(traveller.screen)

    # In the 3D town one passes through places on the way.
    assert [after("travel", place=near), after("travel", place=far), after("search", spot=0)] == [[sign]] * 3
    assert in_the_notebook(traveller.screen) == [sign]
    assert [after("travel", place=farthest), after("search", spot=0)] == [[hint]] * 2
    assert [after("travel", place=scene), after("travel", place=near)] == [[], []]
    traveller.accuse("Fenja")
    traveller.on_to("investigating")
    assert (in_the_scene(traveller.screen), in_the_notebook(traveller.screen)) == ([], [sign, hint])
    assert after("travel", place=places()[1]) == [second]
    traveller.accuse("Momo")
    traveller.on_to("investigating")
    assert after("travel", place=places()[1]) == []
    assert in_the_notebook(traveller.screen) == [sign, hint, second]


@pytest.mark.parametrize("is_recorded", [False, True])
def test_an_older_edition_stays_and_has_its_sign_in_the_ending_only_for_a_recording(client, is_recorded):
    row, line = saga(POSSESSED), "Alle winken zum Abschied. Der Schatten von Rocco winkt einen Augenblick später."
    stored, (first, *others) = row.edition, row.edition.cases()
    older = [first.but(ending=f"{first.ending}\n{line}"), *others]
    stored.sealed_cases = seal.close(CASES.dump_json(older), stored.owner, CASES_SIZE_CLASS)
    stored.save()
    if is_recorded:
        storage.keep_sealed(io.BytesIO(mp3(1)), fingerprinter()(older[0].ending), "model/voice")
    assert make(row).edition_id == stored.pk
    traveller = set_out(client, row)
    traveller.on_to("investigating")
    traveller.do("travel", place=places()[1])
    assert in_the_scene(traveller.screen) == signs.of_chapter(stored.open(), 1)
    traveller.accuse("Fenja")
    assert first.ending in traveller.text
    assert (f"{first.ending} {line}" in traveller.text) == is_recorded
    assert set(signs.of_saga(stored.open())) <= set(row.spoken_texts())
