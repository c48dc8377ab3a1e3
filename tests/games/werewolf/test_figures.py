from xml.etree import ElementTree

import pytest
from django.http import Http404
from django.test import RequestFactory

from games.werewolf.figures import FIGURES, figure
from games.werewolf.rules.personas import PERSONAS

SVG = "{http://www.w3.org/2000/svg}"
CROPS = ["figure", "portrait"]


def get(key, crop, **headers):
    return figure(RequestFactory().get("/", headers=headers), key, crop)


def drawing(key, crop):
    return ElementTree.fromstring(get(key, crop).content)


def test_a_full_table_has_a_persona_each_and_none_is_a_role_figure():
    assert len(set(PERSONAS.values())) == 20
    assert len(set(FIGURES)) == len(FIGURES)


@pytest.mark.parametrize("crop", CROPS)
@pytest.mark.parametrize("key", FIGURES)
def test_a_figure_is_a_small_svg_without_styles_or_text(key, crop):
    response = get(key, crop)
    root = ElementTree.fromstring(response.content)

    assert response["Content-Type"] == "image/svg+xml"
    assert len(response.content) < 13_000
    assert root.tag == f"{SVG}svg"
    assert not "".join(root.itertext()).strip()
    assert not [part for part in root.iter() if part.tag == f"{SVG}style" or "style" in part.attrib]


@pytest.mark.parametrize("key", FIGURES)
def test_every_piece_is_defined_once(key):
    root = drawing(key, "figure")
    ids = [part.get("id") for part in root.iter() if "id" in part.attrib]

    assert len(set(ids)) == len(ids)
    assert {use.get("href").removeprefix("#") for use in root.iter(f"{SVG}use")} <= set(ids)


@pytest.mark.parametrize("key", FIGURES)
def test_figures_share_one_frame_and_portraits_are_square_and_unfiltered(key):
    portrait = drawing(key, "portrait")
    _, _, width, height = portrait.get("viewBox").split()

    assert drawing(key, "figure").get("viewBox") == "0 0 300 420"
    assert width == height
    assert portrait.find(f".//{SVG}filter") is None


def test_no_two_pictures_are_the_same():
    pictures = [get(key, crop).content for key in FIGURES for crop in CROPS]

    assert len(set(pictures)) == len(pictures)


def test_browsers_keep_a_figure():
    response = get("baker", "portrait")

    assert "max-age=86400" in response["Cache-Control"]
    assert get("baker", "portrait", if_none_match=response["ETag"]).status_code == 304
    assert get("smith", "portrait", if_none_match=response["ETag"]).status_code == 200


@pytest.mark.parametrize("crop", CROPS)
@pytest.mark.parametrize("key", ["dragon", "", "Baker", "../sheet"])
def test_an_unknown_key_is_not_found(key, crop):
    assert get("baker", crop).status_code == 200
    with pytest.raises(Http404):
        get(key, crop)
