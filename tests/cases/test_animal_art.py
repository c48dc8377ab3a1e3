import re
from typing import get_args
from xml.etree import ElementTree

import pytest
from django.conf import settings
from django.test import Client

from cases.logic.world import Character, Mood
from cases.media.art import animal_species
from cases.media.art.animal_cast import CAST
from cases.media.art.animal_looks import OUTFITS, look_of, species_look
from cases.media.art.animal_paths import symmetric
from cases.media.art.animal_species import SPECIES
from cases.media.art.animals import KEPT_DRAWINGS, draw, picture_url

MOODS: tuple[Mood, ...] = get_args(Mood)
FOX = Character(name="Fenja", species="Fuchs")


def assert_sound(svg: str) -> None:
    """Well-formed, within the content security policy, and with every reference leading to one element."""
    elements = list(ElementTree.fromstring(svg).iter())
    ids = [element.attrib["id"] for element in elements if "id" in element.attrib]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:url\(|href=")#([\w-]+)', svg)) <= set(ids)
    assert not re.search(r'style|script|data:|<text|=""|--\d', svg)


def test_an_uploaded_picture_wins_over_the_drawing() -> None:
    assert picture_url(FOX.model_copy(update={"picture": "/media/fenja.webp"}), "sad") == "/media/fenja.webp"
    assert picture_url(FOX, "sad").startswith("/art/animals/sad/figure.svg?")


def test_the_address_serves_the_drawing_without_a_catalogue(client: Client) -> None:
    response = client.get(picture_url(Character(name="Öl & Essig/2?", species="Waschbär"), "sly", "head"))
    assert response["Content-Type"] == "image/svg+xml"
    assert response.content.decode() == draw("Waschbär", "Öl & Essig/2?", "sly", "head")
    assert "max-age" in response["Cache-Control"]


def test_an_unchanged_drawing_is_not_sent_again(client: Client) -> None:
    headers = {"If-None-Match": client.get(picture_url(FOX))["ETag"]}
    assert client.get(picture_url(FOX), headers=headers).status_code == 304
    assert client.get(picture_url(FOX, "angry"), headers=headers).status_code == 200


@pytest.mark.parametrize(("path", "status"), [("sad/head", 200), ("bored/head", 404), ("sad/feet", 404)])
def test_only_known_moods_and_crops_are_served(client: Client, path: str, status: int) -> None:
    assert client.get(f"/art/animals/{path}.svg").status_code == status


def test_species_and_name_stay_out_of_the_picture(client: Client) -> None:
    svg = client.get(picture_url(Character(name='"><script>Zacharias', species="<b>Wolpertinger"))).content.decode()
    assert_sound(svg)
    assert "Zacharias" not in svg
    assert "Wolpertinger" not in svg


def test_made_up_addresses_cannot_fill_the_memory(client: Client) -> None:
    draw.cache_clear()
    for ending in "abc":
        client.get(picture_url(Character(name="x" * 500 + ending, species="Fuchs")))
    assert draw.cache_info().currsize == 1
    assert draw.cache_info().maxsize == KEPT_DRAWINGS


def test_every_species_is_drawn_and_looks_like_no_other() -> None:
    drawings = {draw(words.split()[0], "Kim", "neutral", "figure") for words in SPECIES}
    assert len(drawings) == len(SPECIES)
    for svg in drawings:
        assert_sound(svg)


def test_every_snout_shows_every_mood() -> None:
    for species in {look.snout: words.split()[0] for words, look in SPECIES.items()}.values():
        heads = {draw(species, "Kim", mood, "head") for mood in MOODS}
        assert len(heads) == len(MOODS)
        for svg in heads:
            assert_sound(svg)


def test_the_starter_cast_has_its_own_looks() -> None:
    for name, (plain, own) in CAST.items():
        species = next(words.split()[0] for words, look in SPECIES.items() if look is plain)
        assert look_of(species, name) is own
        assert look_of("Maulwurf", name).snout == "pig"
        for mood in MOODS:
            assert_sound(draw(species, name, mood, "figure"))


def test_hat_and_gavel_belong_to_the_detective_and_the_judge() -> None:
    assert look_of("Buschbaby", "Wimpy").hair == "deerstalker" != look_of("Buschbaby", "Kim").hair
    assert look_of("Eule", "Richter Öhö").prop == "gavel" != look_of("Eule", "Kim").prop


def test_every_word_finds_its_own_species() -> None:
    assert [word for words, look in SPECIES.items() for word in words.split() if species_look(word) is not look] == []


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Zwergkaninchen", "Kaninchen"),
        ("Meerschweinchen", "Meerschwein"),
        ("Katzenhai", "Hai"),
        ("Füchsin", "Fuchs"),
        ("WASCHBAER", "Waschbär"),
        ("Roter Panda", "Panda"),
        ("Pinguindame", "Pinguin"),
        ("Blauwal", "Wal"),
        ("Waldkauz", "Eule"),
    ],
)
def test_compounds_and_spellings_find_the_species(written: str, meant: str) -> None:
    assert species_look(written) is species_look(meant) is not None


def test_a_short_word_counts_only_at_the_end() -> None:
    assert species_look("Waldgeist") is None
    assert species_look("Braunbärin") is animal_species.BEAR


def test_unknown_species_become_creatures_of_their_own() -> None:
    looks = [look_of(f"Gnirk {number}", "Kim") for number in range(40)]
    assert len(set(looks)) == 40
    assert looks[7] == look_of("Gnirk 7", "Kim")
    for number in range(40):
        assert_sound(draw(f"Gnirk {number}", "Kim", MOODS[number % len(MOODS)], "figure"))


def test_the_name_picks_clothes_and_fur() -> None:
    looks = [look_of("Hund", f"Bello {number}") for number in range(60)]
    assert {look.outfit for look in looks} == set(OUTFITS)
    assert len({look.cloth for look in looks}) > 4
    assert len({look.fur for look in looks}) > 20


def test_half_an_outline_is_mirrored_back_to_its_start() -> None:
    assert symmetric("M0-9C1-8 2-7 3 0Q4 5 0 6") == "M0-9C1-8 2-7 3 0Q4 5 0 6Q-4 5 -3 0C-2 -7 -1 -8 0 -9Z"


@pytest.mark.parametrize("name", ["box", "wordmark"])
def test_cover_and_wordmark_are_sound(name: str) -> None:
    assert_sound((settings.ASSETS / "static" / "detective" / f"{name}.svg").read_text())
