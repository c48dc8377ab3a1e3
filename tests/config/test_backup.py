"""Backups as a host makes and restores them."""

import json
import re
import stat
import zipfile
from types import SimpleNamespace
from urllib.request import Request, urlopen

import pytest

from common.archives import BadArchive
from config.backup import manifest, restoring
from tests.config.installations import needs_services, own_database, refusal
from tests.live.sockets import Device
from tests.server import Server, free_port

PICTURE = "pictures/kept.webp"


@pytest.fixture(scope="module")
def evening(tmp_path_factory, new_server):
    """A backup made in the middle of a table's match, and what was tried while the server ran."""
    file = tmp_path_factory.mktemp("evening") / "backup.zip"
    with new_server(DJANGO_SETTINGS_MODULE="config.settings") as server:
        (server.data / "media/pictures").mkdir(parents=True)
        (server.data / "media" / PICTURE).write_bytes(b"pixels")
        anna = Device(server).open_room("cards", "Anna")
        for name in ("Ben", "Cem"):
            Device(server).join(anna.code, name)
        anna.until("Cem")
        assert anna.ask("room", "keep", name="Sonntagsrunde") is None
        assert anna.ask("room", "start") is None
        anna.until("ist der Judge")
        assert server.run("backup", file).returncode == 0
        second = server.run("serve", "--host", "127.0.0.1", "--port", free_port())
        restore = server.run("restore", "--overwrite", file)
        server.kill()
    return SimpleNamespace(file=file, server=server, anna=anna, second=second, restore=restore)


def contents(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rows(file):
    members = contents(file).items()
    return {name: [*map(json.loads, data.splitlines())] for name, data in members if name.startswith("database/")}


def last_ids(file):
    return {table: last for table, last in json.loads(contents(file)[manifest.NAME])["last_ids"].items() if last}


def altered(file, target, **members):
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in (contents(file) | members).items():
            archive.writestr(name, data)
    return target


def without_rooms(file, target):
    """Its fault shows only at the very end, when a match turns out to have no room."""
    described = json.loads(contents(file)[manifest.NAME])
    described["tables"]["lobby_room"]["rows"] = 0
    return altered(file, target, **{manifest.NAME: json.dumps(described), "database/lobby_room.jsonl": b""})


def files_of(server):
    return {path: path.read_bytes() for path in server.data.rglob("*") if path.is_file()}


def plays_on(server, anna):
    with server:
        anna.server, anna.regions = server, {}
        anna.connect().until("ist der Judge")
        assert server.get(f"/media/{PICTURE}") == b"pixels"
        chronicle = Request(f"http://127.0.0.1:{server.port}/r/{anna.code}/chronik/", headers={"Cookie": anna.cookie})
        with urlopen(chronicle) as page:
            assert {b"Sonntagsrunde", b"Cem"} <= set(re.findall(rb"\w+", page.read()))
        Device(server).open_room("cards", "Dora")


def test_a_running_server_keeps_out_a_second_one_and_a_restore(evening):
    assert "läuft schon ein Spieleabend" in refusal(evening.second)
    assert "Beende zuerst alle Server" in refusal(evening.restore)


def test_a_backup_is_private_and_replaces_no_file(evening):
    assert stat.S_IMODE(evening.file.stat().st_mode) == 0o600
    assert "--overwrite" in refusal(evening.server.run("backup", evening.file))


def test_the_match_goes_on_elsewhere_even_over_a_ruined_database(evening, tmp_path):
    server = Server(tmp_path)
    (server.data / "media").mkdir(parents=True)
    (server.data / "media/later.webp").write_bytes(b"later")
    (server.data / "spieleabend.sqlite3").write_bytes(b"ruined" * 1000)
    assert "Mit --overwrite" in refusal(server.run("restore", evening.file))

    before = files_of(server)
    flawed = without_rooms(evening.file, tmp_path / "flawed.zip")
    assert "Nichts wurde geändert" in refusal(server.run("restore", "--overwrite", flawed))
    assert files_of(server) == before

    assert server.run("restore", "--overwrite", evening.file).returncode == 0
    assert not (server.data / "media/later.webp").exists()
    for name in manifest.SECRETS:
        assert (server.data / "secrets" / name).read_text() == (evening.server.data / "secrets" / name).read_text()
    plays_on(server, evening.anna)


def test_files_that_are_no_backup_are_refused_before_anything_is_touched(evening, tmp_path):
    whole, described = evening.file.read_bytes(), json.loads(contents(evening.file)[manifest.NAME])

    def saying(**changes):
        changed = {manifest.NAME: json.dumps(described | changes)}
        return altered(evening.file, tmp_path / "altered.zip", **changed).read_bytes()

    for data, reason in (
        (b"", "keine Sicherung"),
        (b"Einkaufszettel", "keine Sicherung"),
        (whole[:-200], "unvollständig"),
        (saying(migrations=[["lobby", "9999_future"]]), "neueren Version"),
        (saying(media=[str(tmp_path / "outside")]), "beschädigt"),
        (saying(secrets={"../outside": "x"}), "beschädigt"),
    ):
        (tmp_path / "file").write_bytes(data)
        with (tmp_path / "file").open("rb") as file, pytest.raises(BadArchive, match=reason):
            restoring.restore(file, overwrite=True)


@needs_services
def test_from_sqlite_to_postgresql_and_back_without_a_changed_row(evening, tmp_path):
    with own_database() as shared:
        server, home = Server(tmp_path, **shared), Server(tmp_path / "home")
        assert server.run("restore", evening.file).returncode == 0
        flawed = without_rooms(evening.file, tmp_path / "flawed.zip")
        assert "Nichts wurde geändert" in refusal(server.run("restore", "--overwrite", flawed))
        assert server.run("backup", tmp_path / "postgres.zip").returncode == 0
        assert last_ids(tmp_path / "postgres.zip") == last_ids(evening.file)
        assert home.run("restore", tmp_path / "postgres.zip").returncode == 0
        assert home.run("backup", tmp_path / "sqlite.zip").returncode == 0
        assert rows(tmp_path / "sqlite.zip") == rows(evening.file)

        elsewhere = Server(tmp_path / "elsewhere", **shared)
        assert "Schlüssel zu den gespeicherten Fällen fehlt" in refusal(elsewhere.run("setup"))
        assert "Mit --overwrite" in refusal(elsewhere.run("restore", evening.file))
        assert server.run("restore", "--overwrite", evening.file).returncode == 0
        plays_on(server, evening.anna)
        with server:
            assert "Beende zuerst alle Server" in refusal(elsewhere.run("restore", "--overwrite", evening.file))
            assert server.run("backup", tmp_path / "running.zip").returncode == 0
