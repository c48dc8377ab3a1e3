"""What an owner's slip does to a data folder, and what the next command makes of it."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from config.backup import manifest
from tests.config.installations import refusal
from tests.config.test_backup import altered, contents
from tests.server import Server, free_port


@pytest.fixture(scope="module")
def original(new_server):
    """Its newest accessory has been deleted, and it has one backup outside its folder."""
    server = new_server(DJANGO_SETTINGS_MODULE="config.settings")
    server.deleted_id = query(server, "SELECT max(id) FROM cases_accessory")
    query(server, f"DELETE FROM cases_accessory WHERE id = {server.deleted_id}")
    server.backup = server.data.parent / "backup.zip"
    assert server.run("backup", server.backup).returncode == 0
    return server


@pytest.fixture
def server(original, tmp_path):
    shutil.copytree(original.data, tmp_path / "data")
    return Server(tmp_path)


def query(server, statement):
    with closing(sqlite3.connect(server.data / "spieleabend.sqlite3", isolation_level=None)) as database:
        return (database.execute(statement).fetchone() or [None])[0]


def secrets_of(server):
    return {path.name: path.read_text() for path in (server.data / "secrets").glob("*")}


def serve(server):
    return server.run("serve", "--host", "127.0.0.1", "--port", free_port())


def last_accessory_id(server):
    return query(server, "SELECT seq FROM sqlite_sequence WHERE name = 'cases_accessory'")


def test_without_its_key_a_folder_neither_starts_nor_replaces_a_backup_until_a_backup_has_the_key(server, original):
    shutil.rmtree(server.data / "secrets")
    good = shutil.copy(original.backup, server.data.parent)
    assert "Schlüssel zu den gespeicherten Fällen fehlt" in refusal(serve(server))
    assert "Schlüssel" in refusal(server.run("backup", "--overwrite", good))
    assert (secrets_of(server), contents(good)) == ({}, contents(original.backup))

    (server.data / "backups").mkdir()
    (server.data / "backups/zerrissen.zip").write_bytes(b"PK")
    shutil.copy(good, server.data / "backups/vom Stick.zip")
    resealed = server.run("reseal")
    assert (resealed.returncode, "zurückgeholt" in resealed.stderr) == (0, True)
    assert secrets_of(server) == secrets_of(original)


def test_a_wrong_key_is_refused_too_and_can_be_accepted_without_touching_a_seal(server, original):
    (server.data / "secrets/case-secret").write_text("from another installation")
    assert "--new-key" in refusal(server.run("setup"))
    assert server.run("setup", "--new-key").returncode == 0
    assert server.run("setup").returncode == 0
    (server.data / "secrets/case-secret").write_text(secrets_of(original)["case-secret"])
    assert server.run("reseal").returncode == 0


def test_a_newer_versions_folder_is_refused_and_a_restore_keeps_a_copy_of_it(server, original):
    query(server, "INSERT INTO django_migrations (app, name, applied) VALUES ('lobby', '9999_future', '2030-01-01')")
    assert "neueren Version" in refusal(serve(server))
    newer = (server.data / "spieleabend.sqlite3").read_bytes()
    restored = server.run("restore", "--overwrite", original.backup)
    [copy] = (server.data / "backups").iterdir()
    assert str(copy) in restored.stdout
    assert (copy / "spieleabend.sqlite3").read_bytes() == newer
    assert (copy / "secrets/case-secret").exists()


def test_a_ruined_or_lost_database_is_not_replaced_by_an_empty_one_unasked(server):
    (server.data / "media").mkdir()
    (server.data / "media/oma.webp").touch()
    (server.data / "spieleabend.sqlite3").write_bytes(b"ruined" * 1000)
    assert "restore --overwrite" in refusal(serve(server))
    (server.data / "spieleabend.sqlite3").unlink()
    assert "Die Datenbank fehlt" in refusal(serve(server))
    assert server.run("setup", "--new-database").returncode == 0


def test_an_interrupted_restore_is_refused_until_it_is_repeated_and_leftovers_go(server, original):
    killed = server.run_python(
        "import os; from config.backup import restoring\n"
        "restoring._put_files_in_place = lambda *_: os._exit(9)\n"
        f"restoring.restore(open({str(original.backup)!r}, 'rb'), overwrite=True)"
    )
    assert killed.returncode == 9, killed.stderr
    (server.data / "backups/.spieleabend-killed.part").touch()
    assert list(server.data.glob("restoring-*"))
    assert f'restore --overwrite "{original.backup}"' in refusal(serve(server))
    assert "unterbrochen" in refusal(server.run("backup", server.data.parent / "half.zip"))
    assert server.run("restore", "--overwrite", original.backup).returncode == 0
    assert server.run("setup").returncode == 0
    assert not list(server.data.glob("restoring-*"))
    [before] = (server.data / "backups").iterdir()
    assert before.name.endswith("-restore.zip")
    assert last_accessory_id(server) == original.deleted_id


def test_a_backup_that_does_not_name_its_last_ids_reuses_none_either(original, tmp_path):
    described = json.loads(contents(original.backup)[manifest.NAME])
    del described["last_ids"]
    server = Server(tmp_path)
    old = altered(original.backup, tmp_path / "old.zip", **{manifest.NAME: json.dumps(described)})
    assert server.run("restore", old).returncode == 0
    assert last_accessory_id(server) > original.deleted_id


def test_a_restore_that_cannot_write_blames_the_data_folder_and_changes_nothing(server, original):
    before = (server.data / "spieleabend.sqlite3").read_bytes()
    limited = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))\n"
    command = f"import sys; sys.argv[1:] = 'restore', '--overwrite', {str(original.backup)!r}\n"
    reason = refusal(server.run_python(f"{limited}{command}from config import cli; cli.main()"))
    assert (str(server.data) in reason, str(original.backup) in reason) == (True, False)
    assert (server.data / "spieleabend.sqlite3").read_bytes() == before


def test_a_migration_comes_after_a_backup_of_the_old_schema_and_keeps_the_last_ids(server):
    query(server, "UPDATE sqlite_sequence SET seq = 77 WHERE name = 'auth_user'")
    assert server.run("migrate", "auth", "0011").returncode == 0
    shutil.rmtree(server.data / "backups")
    assert server.run("setup").returncode == 0
    [backup] = (server.data / "backups").glob("*-upgrade.zip")
    schema = json.loads(contents(backup)[manifest.NAME])["migrations"]
    assert max(name for app, name in schema if app == "auth").startswith("0011")
    assert query(server, "SELECT max(name) FROM django_migrations WHERE app = 'auth'").startswith("0012")
    assert query(server, "SELECT seq FROM sqlite_sequence WHERE name = 'auth_user'") == 77
