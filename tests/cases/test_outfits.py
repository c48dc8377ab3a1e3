"""Garments as words and as pictures."""

import base64
import io
import re
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from django.core.files.storage import default_storage
from PIL import Image

from cases.logic import outfit_words
from cases.logic.kinds.alibi.puzzle import Alibi
from cases.logic.kit import built_in_kits
from cases.logic.outfits import EASY_TO_TELL, GARMENTS, LOOKS, Piece
from cases.logic.world import Character, Thing
from cases.media.art import animals, outfits, scenery
from cases.media.art.animal_species import SPECIES
from cases.media.figures.skins import skin_url
from cases.media.pictures.storage import as_webp
from cases.sagas.logic.story import built_in_stories

SCARF, BOOTS = Piece.from_key("scarf-dotted"), Piece.from_key("boots-blue")
FOX = Character(name="Fenja", species="Fuchs")


def well_drawn(svg):
    """Whether it is XML, and has every pattern and clip that it refers to."""
    ids = {element.get("id") for element in ElementTree.fromstring(svg).iter()}
    return set(re.findall(r"url\(#(.*?)\)", svg)) <= ids


@pytest.mark.parametrize(
    ("key", "words", "label"),
    [
        ("scarf-red", "einen roten Schal mit Punkten", "Roter Schal mit Punkten"),
        ("boots-glittering", "glitzernde Stiefel", "Glitzernde Stiefel"),
        ("neckerchief-purple", "ein lila Halstuch mit Monden", "Lila Halstuch mit Monden"),
        ("glasses-stars", "eine Brille mit Sternen", "Brille mit Sternen"),
    ],
)
def test_a_piece_is_said_in_german(key, words, label):
    assert (Piece.from_key(key).words, Piece.from_key(key).label) == (words, label)


@pytest.mark.parametrize(
    ("phrase", "key"),
    [
        ("trägt einen gepunkteten Schal", "scarf-dotted"),
        ("hat immer einen orangen Regenschirm dabei", "umbrella-orange"),
        ("trägt eine Brille mit eckigen Gläsern", "glasses-square"),
        ("trägt ein Hemd mit roten Ringeln", "shirt-red_hoops"),
        ("trägt keinen roten Schal", None),
        ("trägt nie eine rote Mütze", None),
        ("strickt einen roten Schal", None),
        ("hat einen roten Schal im Schrank", None),
        ("trägt einen rot-weißen Schal", None),
        ("trägt einen grünen Schal mit Punkten", None),
        ("hat einen roten Fingerhut", None),
        ("hat einen roten Geldbeutel", None),
        ("trägt einen runden Hut", None),
        ("", None),
    ],
)
def test_only_words_that_are_fully_understood_get_a_picture(phrase, key):
    assert outfit_words.piece_in(phrase) == (key and Piece.from_key(key))


@pytest.mark.parametrize("other", ["trägt einen gepunkteten Schal", "trägt eine blaue Mütze", "trägt keinen Schal"])
def test_values_that_would_be_confused_get_no_pictures(other):
    assert outfit_words.told_apart(["trägt einen roten Schal", other]) == ()


def test_every_worn_trait_of_a_built_in_story_is_drawn_and_leaves_a_hidden_one_for_riddles():
    sagas = [kit for story in built_in_stories().values() for kit in (story.thread, *story.episodes)]
    drawn = 0
    for kit in filter(Alibi.is_served_by, (*built_in_kits().values(), *sagas)):
        seen = 0
        for axis in Alibi.nouns_of(kit).axes:
            pieces = outfit_words.told_apart([value.has for value in axis.values])
            assert pieces or not axis.values[0].has.startswith("trägt "), kit.title
            assert not any(map(outfit_words.contradicts, (value.trace.sight for value in axis.values), pieces))
            seen += bool(pieces)
        assert seen <= 1, kit.title
        drawn += seen
    assert drawn >= 32


def test_what_is_easy_to_tell_combines_and_differs_in_colour_and_in_motif():
    assert len({GARMENTS[garment].spot for garment in EASY_TO_TELL}) == len(EASY_TO_TELL) >= 6
    for looks in EASY_TO_TELL.values():
        for one, other in combinations(map(LOOKS.get, looks), 2):
            assert one.colour != other.colour
            assert one.motif != other.motif


@pytest.mark.parametrize("garment", GARMENTS)
def test_each_garment_shows_its_look_in_every_picture(garment):
    pieces = [Piece(garment=garment, look=look) for look in ("red", "blue")]
    for piece, other in (pieces, pieces[::-1]):
        worn = [animals.draw("Fuchs", "Bo", "neutral", crop, (piece,)) for crop in ("figure", "head")]
        for svg in (*worn, outfits.draw(piece, "icon"), outfits.draw(piece, "trace")):
            assert well_drawn(svg)
            assert outfits.painted(piece).fill in svg
            assert outfits.painted(other).colour not in svg


def test_every_look_has_its_paint():
    assert all(well_drawn(outfits.draw(Piece(garment="pin", look=look), "icon")) for look in LOOKS)


def test_every_species_can_wear_everything_at_once():
    outfit = tuple(Piece(garment=garment, look=looks[0]) for garment, looks in EASY_TO_TELL.items())
    for words, crop in product(SPECIES, ("figure", "head")):
        assert well_drawn(animals.draw(words.split()[0], "Bo", "happy", crop, outfit))


def test_own_clothes_give_way_to_a_clue(client):
    rocco, red_stripes = Character(name="Rocco", species="Waschbär"), b"#df4040"
    for address in (animals.picture_url, skin_url):
        assert red_stripes in client.get(address(rocco)).content
        dressed = client.get(address(rocco.but(outfit=(BOOTS,)))).content
        assert red_stripes not in dressed
        assert b"url(#blue)" in dressed


def test_an_uploaded_portrait_gets_badges(client):
    upload = as_webp(Image.new("RGB", (900, 1200), "green"), (900, 1200))
    who = FOX.but(picture=default_storage.url(name := default_storage.save(f"pictures/{upload.name}", upload)))
    svg = client.get(animals.picture_url(who.but(outfit=(SCARF, BOOTS)), crop="head")).content.decode()
    assert well_drawn(svg)
    assert {"dotted", "blue"} <= set(re.findall(r"url\(#(.*?)\)", svg))
    assert Image.open(io.BytesIO(base64.b64decode(re.search('base64,(.*?)"', svg)[1]))).size == outfits.BADGED_SIZE
    default_storage.delete(name)
    assert client.get(animals.picture_url(who.but(outfit=(SCARF,)))).status_code == 404


def test_a_trace_hangs_on_its_find_unless_that_is_itself_something_worn(client):
    def picture(name):
        return client.get(scenery.thing_url(Thing(name=name, trace_of=SCARF))).content

    assert b"<image" in picture("Zahnrad aus der Uhr")
    assert picture("Stofffetzen") == client.get(outfits.trace_url(SCARF)).content
    assert client.get(f"{outfits.trace_url(SCARF)}?on=../wrapped").content == picture("Stofffetzen")


def test_unknown_pieces_are_not_found(client):
    assert client.get("/art/outfits/icon/scarf-plaid.svg").status_code == 404
    assert client.get(f"{animals.picture_url(FOX)}&wears=crown-red").status_code == 404


def test_nothing_is_stored_for_an_animal_or_a_thing_without_a_piece():
    assert "outfit" not in FOX.model_dump()
    assert "trace_of" not in Thing(name="Knopf").model_dump()
    assert Character.model_validate_json(FOX.but(outfit=(SCARF,)).model_dump_json()).outfit == (SCARF,)
