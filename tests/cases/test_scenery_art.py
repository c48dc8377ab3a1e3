import re
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cases.logic.world import Location, Thing
from cases.media.art.scenery import is_indoors, scene_url, thing_url
from cases.media.art.scenery_drawing import draw
from cases.media.art.scenery_kinds import KINDS, kind_of
from cases.media.art.scenery_props import DRAWINGS, jokes, props
from cases.media.art.scenery_regions import REGIONS, VARIANTS
from cases.media.art.scenery_things import FALLBACK, ICONS, icon_of
from cases.models.game_settings import WEATHERS

ROOT = Path(__file__).parents[2]
SURPRISES = {surprise for kind in jokes().values() for _, surprise, _ in kind.values()}
STATIC = ROOT / "static"


def place(name, atmosphere="", picture=""):
    return Location(name=name, where="dort", atmosphere=atmosphere, picture=picture)


def starter(name):
    return tomllib.loads((ROOT / "cases" / "starter" / f"{name}.toml").read_text(encoding="utf-8"))


def assert_self_contained(svg):
    elements = list(ElementTree.fromstring(svg).iter())
    assert not re.search(r"style|<script|href|data:", svg)
    assert set(re.findall(r"url\(#(\w+)\)", svg)) <= {element.get("id") for element in elements}
    for element in elements:
        assert re.fullmatch(r"(M[-\d. MmLlHhVvQqTtAaz]+)?", element.get("d", ""))
        assert re.fullmatch(r"#[\da-f]{3,8}|none|url\(#\w+\)", element.get("fill", "none"))


@pytest.mark.parametrize(
    ("name", "atmosphere", "kind"),
    [
        ("Markusplatz", "", "square"),
        ("Hafencafé", "", "cafe"),
        ("Café am Hafen", "", "cafe"),
        ("Marktplatz", "", "market"),
        ("LEUCHTTURM", "", "lighthouse"),
        ("Bahnhof", "", "station"),
        ("Alter Hof", "", "farm"),
        ("Stadtpark", "Gleich neben dem Hafen", "park"),
        ("Zuckerhut", "Ein steiler Berg.", "mountain"),
        ("Irgendwo", "windig", "street"),
    ],
)
def test_the_name_chooses_the_kind_before_the_atmosphere(name, atmosphere, kind):
    assert kind_of(place(name, atmosphere)) == kind


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_drawn_in_every_region(kind):
    for number, region in enumerate(REGIONS):
        assert_self_contained(draw(kind, region, number))


def test_a_scene_is_the_same_when_drawn_again_and_differs_from_its_variants():
    assert draw.__wrapped__("square", "coast", 0) == draw("square", "coast", 0) != draw("square", "coast", 4)


def test_the_city_sets_the_climate():
    assert "/polar/" in scene_url(place("Marktplatz"), "Longyearbyen")
    assert "/desert/" in scene_url(place("Eisbahn"), "Marrakesch")
    assert "/desert/" in scene_url(place("Oase"), "Irgendwo")
    assert "/polar/" not in scene_url(place("Wintergarten"), "Eisenach")


def test_no_two_starter_places_in_a_city_are_of_one_kind():
    for places in starter("cities").values():
        assert len({kind_of(place(name, fields["atmosphere"])) for name, fields in places.items()}) == len(places)


def test_rooms_are_indoors_and_squares_are_not():
    assert is_indoors(place("Hafencafé"))
    assert not is_indoors(place("Museumsplatz"))


def test_uploaded_pictures_win():
    assert scene_url(place("Hafen", picture="/media/a.webp"), "Kiel") == "/media/a.webp"
    assert thing_url(Thing(name="Foto", picture="/media/b.webp")) == "/media/b.webp"
    assert thing_url(Thing(name="Foto")).endswith("/things/photo.svg")


def test_a_scene_is_served_without_the_words_that_chose_it(client):
    address = scene_url(place("<Tante Erna> am Hafen"), "Ernastadt")
    response = client.get(address)
    assert response["Content-Type"] == "image/svg+xml"
    assert "erna" not in (address + response.text).lower()
    assert client.get(address, headers={"If-None-Match": response["ETag"]}).status_code == 304


@pytest.mark.parametrize("address", ["moon/coast/0", "square/moon/0", f"square/coast/{VARIANTS}"])
def test_unknown_scenes_are_not_found(client, address):
    assert client.get(f"/art/scenery/square/coast/{VARIANTS - 1}.svg").status_code == 200
    assert client.get(f"/art/scenery/{address}.svg").status_code == 404


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_four_different_props_with_a_joke_and_a_movement_each(kind):
    here = place(KINDS[kind].split()[0].strip("^$"))
    assert kind_of(here) == kind
    assert len({prop.label for prop in props(here)}) == len({prop.url for prop in props(here)}) == 4
    css = (STATIC / "detective" / "stage.css").read_text(encoding="utf-8")
    assert all(f'[data-joke="{prop.move}"]' in css and 20 < len(prop.joke) < 100 for prop in props(here))


def test_every_prop_stands_somewhere_and_no_joke_is_told_twice():
    told = [(key, joke) for kind in jokes().values() for key, (_, _, joke) in kind.items()]
    assert {key for key, _ in told} == set(DRAWINGS)
    assert len({joke for _, joke in told}) == len(told)


@pytest.mark.parametrize(
    ("folder", "keys"),
    [
        ("props", {*DRAWINGS}),
        ("surprises", SURPRISES),
        ("things", {*ICONS, FALLBACK}),
    ],
)
def test_icons_and_their_files_match(folder, keys):
    files = list((STATIC / "cases" / folder).iterdir())
    assert {file.stem for file in files} == keys
    for file in files:
        assert_self_contained(file.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("name", "icon"),
    [("Foto vom Schlüssel", "photo"), ("Fahrkarte", "ticket"), ("Gästebuch, Blatt 2", "book"), ("Dings", FALLBACK)],
)
def test_a_thing_is_shown_by_its_subject(name, icon):
    assert icon_of(name) == icon


def test_every_starter_item_has_its_own_icon():
    assert [name for name in starter("items") if icon_of(name) == FALLBACK] == []


def test_every_weather_is_styled_and_its_tiles_exist():
    css = (STATIC / "detective" / "weather.css").read_text(encoding="utf-8")
    assert set(re.findall(r'data-weather="(\w+)"', css)) == set(WEATHERS) - {"zufall", "klar"}
    tiles = {f"weather/{file.name}" for file in (STATIC / "detective" / "weather").iterdir()}
    assert set(re.findall(r'url\("(.+?)"\)', css)) == tiles
