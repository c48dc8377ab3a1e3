"""A picture goes once nothing stored refers to it, and stays in any doubt."""

import os
import time
import zipfile
from types import SimpleNamespace

import pytest
from django.core.files.storage import default_storage

from cases import seal
from cases.jobs import media, media_items
from cases.media.pictures.storage import as_webp, stored_name
from cases.models import Item, SealedCase
from cases.models.arcs import Arc
from cases.models.media_jobs import JobItem, MediaJob
from cases.models.sagas import Saga
from config import unused_media
from config.backup import writing
from config.jobs import tidy_up
from config.server import locks
from lobby.models import Match, Move, Room
from lobby.rules.game import GAMES
from tests.cases.catalogue_files import halves

pytestmark = pytest.mark.django_db(transaction=True)
DAY = unused_media.GRACE_SECONDS + 60


@pytest.fixture(autouse=True)
def later(settings, tmp_path, monkeypatch):
    """Lets time pass, and tidies up."""
    settings.DATA, settings.MEDIA_ROOT = tmp_path, tmp_path / "media"
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(unused_media, "time", SimpleNamespace(time=lambda: clock.now))

    def wait(*steps):
        for seconds in steps:
            clock.now += seconds
            unused_media.delete_unused()
        return clock.now

    return wait


def picture():
    file = as_webp(halves(), (8, 8))
    return default_storage.save(f"pictures/{file.name}", file)


def test_a_replaced_picture_goes_a_day_after_its_last_use(later):
    item = Item.objects.create(name="Lupe", picture=(old := picture()))
    foreign = default_storage.save("pictures/Omas Album/a.webp", as_webp(halves(), (8, 8)))
    later(DAY, DAY)
    item.picture = picture()
    item.save()
    later(0, DAY / 2)
    assert default_storage.exists(old)
    later(DAY / 2)
    assert [default_storage.exists(name) for name in (old, item.picture.name, foreign)] == [False, True, True]


def test_tidying_up_does_it(monkeypatch):
    monkeypatch.setattr(unused_media, "GRACE_SECONDS", -60)
    name = picture()
    tidy_up.call()
    assert not default_storage.exists(name)


def sealed(row, column, text):
    setattr(row, column, seal.close(text.encode(), row.owner))
    row.save()
    return row


def in_room(game, state="{}", events="[]"):
    room = Room.objects.create(code="ABCD", active_at="2020-01-01T00:00Z", closed_at="2020-01-01T00:00Z")
    close, owner = GAMES[game].seal, Match.name_of(room.pk, 1)
    Match.objects.create(room=room, number=1, game=game, format=1, state=close(state, owner))
    Move.objects.create(room=room, version=1, match_number=1, events=events if events == "[]" else close(events, owner))
    return room


def sealing_game():
    return next(key for key, game in GAMES.items() if game.seal("x", "") != "x")


def offered(name):
    order = media.create(MediaJob(kind="pictures"), [(JobItem(picture=name), media_items.ItemSpec(words="Lupe"))])
    return MediaJob.objects.get(pk=order.pk)


HOLDERS = {
    "case": lambda text, name: sealed(SealedCase(), "seal", text),
    "saga's plan": lambda text, name: sealed(Saga(), "sealed_plan", text),
    "saga's writings": lambda text, name: sealed(Saga(), "sealed_writings", text),
    "arc": lambda text, name: sealed(Arc(), "sealed_plan", text),
    "sealed match": lambda text, name: in_room(sealing_game(), state=text),
    "sealed move": lambda text, name: in_room(sealing_game(), events=text),
    "open match": lambda text, name: in_room("cards", state=text),
    "room": lambda text, name: Room.objects.create(state=text, active_at="2020-01-01T00:00Z"),
    "job item": lambda text, name: offered(name),
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_picture_stays_as_long_as_anything_refers_to_it(later, holder):
    used, unused = picture(), picture()
    row = HOLDERS[holder](f'{{"picture":"{default_storage.url(used)}"}}', used)
    later(0, DAY, DAY)
    assert (default_storage.exists(used), default_storage.exists(unused)) == (True, False)
    row.delete()
    later(DAY, DAY)
    assert not default_storage.exists(used)


@pytest.mark.parametrize("doubt", ["seal", "sealed match", "unknown game"])
def test_nothing_goes_while_something_cannot_be_read(later, doubt, caplog):
    name = picture()
    later(0)
    if doubt == "seal":
        row = SealedCase.objects.create(seal=b"nonsense")
    else:
        row = in_room(sealing_game())
        Match.objects.update(**{"game": "gone"} if doubt == "unknown game" else {"state": "AAAA"})
    later(DAY, DAY)
    assert default_storage.exists(name)
    assert "bleiben liegen" in caplog.text
    row.delete()
    later(DAY, DAY)
    assert not default_storage.exists(name)


def test_a_picture_that_an_import_has_just_named_stays(later):
    name = picture()
    os.utime(default_storage.path(name), (0, 0))
    later(-DAY)
    assert stored_name(f"/media/{name}") == name
    later(DAY)
    assert default_storage.exists(name)


def test_seals_are_opened_only_for_a_file_without_an_entry_and_once_a_day(later, monkeypatch):
    item, opened, open_ = Item.objects.create(name="Lupe", picture=picture()), [], seal.open_
    sealed(SealedCase(), "seal", item.picture.url)
    monkeypatch.setattr(seal, "open_", lambda *given: opened.append(1) or open_(*given))
    later(0, DAY)
    assert not opened
    item.delete()
    later(0, 600, 600)
    assert len(opened) == 1


def test_no_file_is_deleted_under_a_backup(tmp_path, monkeypatch):
    name, files = picture(), writing.media_files
    monkeypatch.setattr(writing, "media_files", lambda: default_storage.delete(name) or files())
    with locks.setting_up(), (tmp_path / "backup.zip").open("wb") as file:
        writing.write(file)
    assert any(member.endswith(name) for member in zipfile.ZipFile(tmp_path / "backup.zip").namelist())
    default_storage.delete(name)
    assert not default_storage.exists(name)
