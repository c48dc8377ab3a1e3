"""No reader holds a large upload in memory."""

import tempfile
import tracemalloc
from contextlib import contextmanager

import pytest
from django.db import connection

from cases.media.figures.glb import MEGABYTE, Glb, TooHeavy
from cases.media.figures.intake import accept
from cases.media.recordings import storage
from cases.models.recordings import Recording
from common.file_bytes import FileBytes
from config.bundle import exporting, importing
from tests.cases.glb_files import egg
from tests.cases.sound_files import mp3

pytestmark = pytest.mark.django_db
SIZE = 28 * MEGABYTE


@contextmanager
def in_little_memory():
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < SIZE / 2
    finally:
        tracemalloc.stop()


@pytest.fixture
def file():
    with tempfile.TemporaryFile() as file:
        yield file


def test_a_model_is_checked_and_shrunk_on_disk(file, monkeypatch):
    monkeypatch.setattr("cases.media.figures.intake.TEXTURE_SIDE", 8)
    glb = egg()
    glb.document["bufferViews"].append({"buffer": 0, "byteOffset": len(glb.block), "byteLength": SIZE})
    file.writelines(Glb(glb.document, glb.block + bytes(SIZE)).pieces())
    with in_little_memory(), pytest.raises(TooHeavy, match="Dateigröße"):
        accept(FileBytes(file), "car", "normal")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL takes a value whole")
def test_a_narration_is_sealed_piece_by_piece(file):
    file.write(song := mp3(1).ljust(SIZE, b"\1"))
    with in_little_memory():
        recording = storage.keep_sealed(file, "")
    assert storage.opened(recording).read() == song


def test_a_song_is_stored_and_travels_in_a_bundle_on_disk(file):
    file.write(song := mp3(1).ljust(SIZE, b"\1"))
    with in_little_memory(), tempfile.TemporaryFile() as bundle:
        storage.keep_listed(file, "Lied")
        exporting.export(bundle)
        Recording.objects.all().delete()
        importing.import_bundle(bundle, replace=False)
    with storage.opened(Recording.objects.get()) as arrived:
        assert arrived.read() == song
