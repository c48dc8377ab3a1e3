import gzip
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from config import compression

pytestmark = pytest.mark.django_db
SCRIPT = "/static/lobby/room.js"
PUBLIC = [
    SCRIPT,
    "/static/config/base.css",
    "/static/cards/box.svg",
    "/static/arcade/robot/levels/2-roofs.json",
    "/static/admin/css/base.css",
    "/art/animals/neutral/head.svg?species=Fuchs&name=Fenja",
    "/art/animals/neutral/head.svg?species=Eule&name=Fenja",
    "/media/skin.svg?species=Fuchs",
    "/werewolf/art/seer/figure.svg",
]


@pytest.fixture(scope="module")
def phone():
    return Client(headers={"Accept-Encoding": "gzip, deflate"})


def body(response):
    return b"".join(response)


@pytest.mark.parametrize("path", PUBLIC)
def test_public_text_is_compressed_once_and_revalidated(phone, path, monkeypatch):
    plain, packed = phone.get(path, headers={"Accept-Encoding": "gzip;q=0"}), phone.get(path)
    assert gzip.decompress(packed.content) == body(plain)
    assert (plain.get("Content-Encoding"), packed["Content-Encoding"]) == (None, "gzip")
    assert int(packed["Content-Length"]) == len(packed.content)
    assert (packed["Content-Type"], packed["Cache-Control"]) == (plain["Content-Type"], plain["Cache-Control"])
    assert "Accept-Encoding" in plain["Vary"]
    assert "Accept-Encoding" in packed["Vary"]
    assert packed["ETag"] != plain["ETag"]
    for held in (plain["ETag"], packed["ETag"]):
        again = phone.get(path, headers={"If-None-Match": held})
        assert (again.status_code, again["ETag"]) == (304, held)
    monkeypatch.delattr(compression, "gzip")
    assert phone.get(path, headers={"If-None-Match": 'W/"older"'}).content == packed.content


def test_a_range_counts_the_plain_bytes(phone):
    part = phone.get(SCRIPT, headers={"Range": "bytes=10-19"})
    assert (part.status_code, part.get("Content-Encoding")) == (206, None)
    assert body(part) == Path(finders.find("lobby/room.js")).read_bytes()[10:20]


@pytest.mark.parametrize("path", ["/", "/cards/", "/admin/login/", "/static/common/awake.mp4"])
def test_pages_and_packed_formats_are_left_alone(phone, path):
    response = phone.get(path)
    assert (response.status_code, response.get("Content-Encoding")) == (200, None)
