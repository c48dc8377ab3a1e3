import pytest

from cases.logic.variety import playable_kinds
from cases.sagas.logic.clues import FAR_ID
from cases.sagas.logic.plan import Appearance, Assembly, Chapter
from cases.staging.scenes import Town
from games.detective.models import Play
from games.detective.rules.saga.meeting import FEWEST_ROUNDS
from games.detective.rules.searching import spot_of
from tests.cases.sagas.made import SMALL, saga
from tests.games.detective.test_journeys import catalogue, set_out, solve

__all__ = ["catalogue"]
pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")]


@pytest.mark.parametrize("kind", playable_kinds())
def test_a_chapter_is_walked_in_3d_meets_in_assembly_and_hands_its_clue_to_the_finale(client, kind):
    chapters = (
        Chapter(kind=kind, culprit="Fenja", town=Town(), assembly=Assembly()),
        Chapter(kind=kind, culprit="Momo"),
    )
    traveller = set_out(client, saga(SMALL.but(cast=(*SMALL.cast, Appearance(animal="Ida")), chapters=chapters)))
    traveller.on_to("investigating")
    case = (first := Play.objects.get()).case.open()
    assert (case.kind, first.teaches, "data-plan" in traveller.screen) == (kind, True, True)
    place, spot = spot_of(case, far := case.card(FAR_ID))
    traveller.attempt("travel", place=place)
    traveller.do("search", spot=spot)
    assert "Gehört zu einem größeren Fall" in traveller.text
    traveller.accuse("Fenja")
    traveller.on_to("open")
    for number in range(FEWEST_ROUNDS):
        traveller.do("address", round=number, animal="Ida", manner="wants_charm")
    traveller.do("adjourn")
    solve(traveller, "Momo")
    traveller.on_to("investigating")
    assert Play.objects.get(chapter__endswith="/2").teaches is False
    finale = Play.objects.get(finished_at=None)
    assert (finale.case.kind, finale.open().knows(far.lasting), finale.teaches) == ("alibi", True, kind != "alibi")
