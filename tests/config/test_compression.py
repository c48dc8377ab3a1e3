import gzip
from pathlib import Path

import pytest
from asgiref.sync import async_to_sync
from django.contrib.staticfiles import finders
from django.http import StreamingHttpResponse
from django.test import Client

from config.server import compression
from lobby import players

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


def test_a_packed_format_is_left_alone(phone):
    response = phone.get("/static/common/awake.mp4")
    assert (response.status_code, response.get("Content-Encoding")) == (200, None)


@pytest.mark.parametrize(
    ("is_secure", "sent_by", "is_compressed"),
    [
        (False, "", True),
        (True, "same-origin", True),
        (True, "none", True),
        (True, "cross-site", False),
        (True, "same-site", False),
        (True, "", False),
    ],
)
def test_a_page_is_compressed_unless_another_site_may_have_asked_for_it(phone, is_secure, sent_by, is_compressed):
    page = phone.get("/cards/", secure=is_secure, headers={"Sec-Fetch-Site": sent_by})
    assert ("Content-Encoding" in page) == is_compressed
    assert b"Lobby erstellen" in (gzip.decompress(page.content) if is_compressed else page.content)
    assert players.COOKIE in page.cookies


def test_the_same_page_is_compressed_to_differing_lengths(phone):
    pages = [phone.get("/werewolf/regeln/").content for _ in range(8)]
    assert len(set(map(gzip.decompress, pages))) == 1 < len(set(map(len, pages)))


def test_a_streamed_answer_is_passed_on_as_it_is(rf):
    async def view(request):
        return stream

    stream = StreamingHttpResponse(iter([b"{}" * 1000]), content_type="application/json")
    answer = async_to_sync(compression.CompressText(view))(rf.get("/", headers={"Accept-Encoding": "gzip"}))
    assert (body(answer), answer.get("Content-Encoding")) == (b"{}" * 1000, None)
