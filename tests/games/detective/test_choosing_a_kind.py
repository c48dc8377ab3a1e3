import re
from random import Random

import pytest
from django.contrib.staticfiles import finders

from cases.logic import variety
from cases.logic.world import MAX_SUSPECTS, MIN_SUSPECTS
from cases.models import Animal
from games.detective.models import Play
from tests.games.detective.test_pages import begin, catalogue, guess

__all__ = ["catalogue"]
pytestmark = pytest.mark.django_db
each_kind = pytest.mark.parametrize("kind", variety.playable_kinds().values(), ids=variety.playable_kinds())


@each_kind
def test_a_kind_is_offered_with_its_drawing_and_starts_at_each_size_that_the_page_leaves(client, kind):
    page = client.get("/detective/").text
    offered = re.search(rf'name="kind" value="{kind.key}"[^>]*data-sizes="([\d ]+)"', page)[1].split()
    assert finders.find(f"detective/kinds/{kind.key}.svg")
    for size in map(str, range(MIN_SUSPECTS, MAX_SUSPECTS + 1)):
        if size in offered:
            case = begin(client, kind=kind.key, suspects=size).case.open()
            assert (case.kind, len(case.suspects)) == (kind.key, int(size))
        else:
            assert (
                f"Verdächtige, nicht {size}." in client.post("/detective/", {"kind": kind.key, "suspects": size}).text
            )


def test_an_unknown_kind_is_refused(client):
    assert "Diese Rätselart gibt es nicht." in client.post("/detective/", {"kind": "sudoku"}).text
    assert not Play.objects.exists()


def test_a_kind_that_needs_more_animals_than_there_are_is_not_offered(client):
    suspects = Animal.objects.filter(part=Animal.Part.SUSPECT)
    suspects.exclude(pk__in=[one.pk for one in suspects.filter(is_active=True)[:3]]).update(is_active=False)
    offered = re.findall(r'name="kind" value="(\w+)"', client.get("/detective/").text)
    assert offered == [key for key, kind in variety.playable_kinds().items() if 3 in kind.sizes]


def test_a_surprise_avoids_the_latest_kinds_and_keeps_the_size(client):
    kinds = [begin(client, suspects="5").case.kind for _ in range(9)]
    in_a_row = min(variety.KINDS_AVOIDED + 1, len(variety.playable_kinds()))
    assert all(len(set(kinds[start : start + in_a_row])) == in_a_row for start in range(len(kinds) - in_a_row + 1))
    assert [len(begin(client, kind="", suspects=size).case.open().suspects) for size in "388"] == [3, 8, 8]


def test_a_surprise_is_no_fixed_rotation_and_repeats_only_if_it_must():
    assert {variety.surprise("abcde", "edcba", Random(seed)) for seed in range(20)} == {"d", "e"}
    assert variety.surprise("ab", "ba", Random(0)) == "b"
    assert variety.surprise("a", "a", Random(0)) == "a"


def test_a_form_sent_twice_is_one_case_and_another_kind_is_another(client):
    ticket, (first, *_, last) = "5f0c9a52-6d0b-4a47-9d6e-3f1f1f0c2b11", variety.playable_kinds()
    assert begin(client, ticket=ticket) == begin(client, ticket=ticket)
    assert [begin(client, ticket=ticket, kind=kind).case.kind for kind in (first, last)] == [first, last]


def test_a_kind_is_taught_until_one_of_its_cases_is_finished_and_lists_name_it(client):
    first, *_, last = variety.playable_kinds().values()
    assert begin(client, kind=first.key).teaches
    second = begin(client, kind=first.key)
    assert second.teaches
    assert f"· {first.title}" in client.get("/detective/").text
    guess(client, second)
    assert [begin(client, kind=kind.key).teaches for kind in (first, last)] == [False, True]
    assert f"{first.title} · {second.case.city}" in client.get("/detective/album/").text


def test_no_kit_comes_again_before_all_that_serve_the_kind_are_used_also_by_other_kinds(client):
    *_, kind = sorted(variety.playable_kinds(), key=lambda kind: -len(variety.kits_for(kind)))
    kits = [begin(client, kind=kind).case.kit for _ in range(len(variety.kits_for(kind)) + 2)]
    assert sorted(kits[:-2]) == sorted(variety.kits_for(kind))
    assert kits[-2:] == kits[:2]
    assert begin(client, kind="alibi").case.kit not in kits[-2:]
