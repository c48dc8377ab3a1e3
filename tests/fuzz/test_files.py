"""A damaged file is read, or refused with a reason that can be shown. Any other error fails."""

import io
import json
import re
import zipfile
from collections import Counter

import pytest
from django.db import transaction

from cases import seal
from cases.media.figures import intake, shrinking
from cases.media.figures.checking import check
from cases.media.figures.glb import unpack
from cases.media.pictures.reading import FORMATS, ITEM_SIZE, read_picture
from cases.media.pictures.storage import as_webp
from cases.media.recordings.reading import examine
from cases.tables.kinds import ANIMALS, ITEMS, PLACES
from cases.tables.store import import_table
from games.cards.decks.store import import_deck
from tests.cases.catalogue_files import upload, workbook
from tests.cases.glb_files import PACKED, egg
from tests.cases.sound_files import SAMPLES, mp3, sample, wav
from tests.fuzz.bombs import SHEET, workbook_with
from tests.fuzz.damage import REFUSALS, damaged, rounds, scrambled

TABLES = [
    (ANIMALS, "Nummer;Name;Tierart;Alter;Charisma;Rolle;Bild\n1;Jürgen;Bär;7;3;Zeuge;\n2;Chloé;Kröte;;10;;\n"),
    (PLACES, 'Stadt,Name,Atmosphäre\nKiel,"Der alte, graue Hafen",Möwen\nKiel,Markt,\n'),
    (ITEMS, "sep=|\nName|Beschreibung\nLupe|Rund und blank\nHut|Alt\n"),
]
JSON_DECKS = [
    {"white": ["Käse", {"text": "Brot"}], "black": [{"text": "Was ist _?", "pick": 1}], "packs": {"a": {"white": [0]}}},
    [{"name": "Eins", "white": [{"text": "Käse", "pack": 0}], "black": [{"text": "Wer mag _?", "pick": 1}]}],
    {
        "name": "Zwei",
        "calls": [[["Ich mag ", {}, "."]], {"text": ["Wer ", "?"]}],
        "responses": ["Käse", {"text": ["Ei"]}],
    },
]
TEXT_DECKS = [
    "# Fragen\nWas ist ___?\n\n# Antworten\nKäse\n<i>Brot</i>\n",
    'Typ;Text\nFrage;"Wer; ___?"\nAntwort;Käse\n',
]


def fuzz(usual, read):
    outcomes = Counter()
    for dice in rounds(usual):
        try:
            read(dice)
            outcomes["read"] += 1
        except REFUSALS as reason:
            assert str(reason).encode()
            outcomes["refused"] += 1
    # Or the damage is too heavy to get past the first check, or too light to matter.
    assert min(outcomes["read"], outcomes["refused"]) > usual / 50


def not_kept(store, *arguments):
    with transaction.atomic():
        store(*arguments)
        transaction.set_rollback(True)


@pytest.mark.django_db
def test_tables():
    def read(dice):
        kind, text = dice.choice(TABLES)
        not_kept(import_table, damaged(dice, text.encode(dice.choice(("utf-8", "utf-8", "cp1252", "utf-16")))), kind)

    fuzz(300, read)


@pytest.mark.django_db
def test_workbooks():
    book = workbook([["Name", "Tierart", "Alter"], ["Jürgen", "Bär", 7], ["Ida", "Gans"]])
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    # Without the time of writing, so that the same dice do the same damage.
    parts["docProps/core.xml"] = re.sub(rb"\d{4}-[\d-]+T[\d:]+Z", b"2026-01-01T00:00:00Z", parts["docProps/core.xml"])
    book = workbook_with(parts)

    def read(dice):
        name = dice.choice((SHEET, SHEET, "xl/workbook.xml"))
        at = dice.randrange(len(parts[name]))
        inside = workbook_with(parts | {name: parts[name][:at] + damaged(dice, parts[name][at:])})
        not_kept(import_table, dice.choice((inside, damaged(dice, book))), ANIMALS)

    fuzz(60, read)


@pytest.mark.django_db
def test_decks():
    def read(dice):
        text = dice.choice((*TEXT_DECKS, json.dumps(dice.choice(JSON_DECKS))))
        data = dice.choice(
            (damaged(dice, text.encode()), json.dumps(scrambled(dice, dice.choice(JSON_DECKS))).encode())
        )
        not_kept(import_deck, data, dice.choice(("deck", "deck.csv", "deck.json5")))

    fuzz(300, read)


def test_pictures():
    files = [sample("photo.heic") if name == "HEIF" else upload(format=name).read() for name in FORMATS]
    fuzz(150, lambda dice: as_webp(read_picture(io.BytesIO(damaged(dice, dice.choice(files)))), ITEM_SIZE))


def test_sounds_and_videos():
    files = [mp3(1), wav(0.2), *(path.read_bytes() for path in sorted(SAMPLES.iterdir()))]

    def read(dice):
        assert 0.1 <= examine(io.BytesIO(damaged(dice, dice.choice(files))), video=None).seconds <= 3600

    fuzz(400, read)


def test_models(monkeypatch):
    monkeypatch.setattr(shrinking, "gltfpack", lambda: None)
    monkeypatch.setattr(intake, "TEXTURE_SIDE", 8)
    plain = egg(rings=2, clips=["Idle"])

    def read(dice):
        glb = unpack(PACKED.read_bytes()) if dice.random() < 0.02 else plain
        odd = type(glb)(scrambled(dice, glb.document), glb.block)
        data = dice.choice((odd, type(glb)(glb.document, damaged(dice, glb.block)))).pack()
        accepted = intake.accept(dice.choice((data, damaged(dice, glb.pack()))), "car", "normal")
        assert check(unpack(accepted.data)).triangles

    fuzz(300, read)


def test_a_seal_opens_only_unchanged_and_for_its_owner():
    sealed = seal.close(b"Rocco war es.", "case/1", 32)
    for dice in rounds(2000):
        data, owner = dice.choice(((damaged(dice, sealed), "case/1"), (sealed, f"case/{dice.randrange(3)}")))
        if (data, owner) == (sealed, "case/1"):
            assert seal.open_(data, owner) == b"Rocco war es."
        else:
            with pytest.raises(seal.SealBroken):
                seal.open_(data, owner)
