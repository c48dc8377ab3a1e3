"""The command as a host runs it."""

import os
import re
import shutil
import sqlite3
import stat
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

import pytest

from common import network
from config.management.commands import serve
from config.server import address
from tests.server import ROOT, Server, eventually

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def worker_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task")
    children = eventually(lambda: "".join(path.read_text() for path in tasks.glob("*/children")).split())
    return Path(f"/proc/{children[0]}/stat")


def is_gone(process):
    try:
        return process.read_text().split()[2] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def jobs_done(server):
    with closing(sqlite3.connect(server.data / "spieleabend.sqlite3")) as database:
        return database.execute("SELECT * FROM django_tasks_database_dbtaskresult WHERE status='SUCCESSFUL'").fetchall()


@needs_proc
def test_first_start_a_busy_port_and_ctrl_c(tmp_path):
    with Server(tmp_path) as server:
        assert f"http://127.0.0.1:{server.port}/\n" in server.output
        assert "█" in server.output
        assert "Admin-Konto anlegen" in server.get(re.search(r"/admin/setup/\S+", server.output)[0]).decode()
        assert {stat.S_IMODE(path.stat().st_mode) for path in (server.data / "secrets").iterdir()} == {0o600}
        assert f":{server.port}/admin/setup/" in server.run("reset_admin").stdout

        second = server.run("serve", "--host", "127.0.0.1", "--port", server.port)
        assert (second.returncode, second.stdout, second.stderr.count("\n")) == (1, "", 1)
        assert f"Port {server.port} ist schon belegt" in second.stderr

        worker = worker_of(server)
        eventually(lambda: jobs_done(server))
        assert server.stop() == 0
    assert is_gone(worker)
    assert server.output.endswith(
        "Strg+C.\n\nSpieleabend ist beendet. Laufende Spiele gehen beim nächsten Start weiter.\n"
    )


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("host", "addresses", "advice"),
    [
        (address.DEFAULT_HOST, ["192.168.1.20"], "Scanne den Code"),
        (address.DEFAULT_HOST, [], "in keinem Netzwerk"),
        ("127.0.0.1", ["192.168.1.20"], "nur von diesem Rechner"),
    ],
)
def test_the_greeting_says_how_phones_get_in(monkeypatch, settings, host, addresses, advice):
    settings.ALLOWED_HOSTS = ["localhost", *addresses]
    monkeypatch.setattr(network, "lan_addresses", lambda: addresses)
    assert advice in serve.Command().greeting(host, 8000)


@needs_proc
def test_the_worker_does_not_outlive_a_killed_server(new_server):
    with new_server(DJANGO_SETTINGS_MODULE="config.settings") as server:
        worker = worker_of(server)
        assert not is_gone(worker)
        server.kill()
        eventually(lambda: is_gone(worker))


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    result = Server(tmp_path).run("--host", "127.0.0.1")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert f"Datenordner {tmp_path / 'data'} ist nicht beschreibbar" in result.stderr


@pytest.mark.skipif(os.name == "nt" or not (ROOT / ".git").exists(), reason="needs a POSIX checkout")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_serves_the_styled_game(tmp_path, source):
    def run(*command, cwd=tmp_path):
        return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout

    copy = tmp_path / "copy"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", copy)
        target = next(tmp_path.glob("dist/*.whl"))
    else:
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "core.safecrlf=false")
        for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
            run("git", *identity, *command, cwd=copy)
        target = f"git+{copy.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    python = tmp_path / "env/bin/python"
    # Borrows the libraries, but not the .pth file through which they see the checkout.
    site = next(tmp_path.glob("env/lib/*/site-packages"))
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    run(python, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--no-build-isolation", "-I", target)
    shutil.rmtree(copy)

    with Server(tmp_path, program=[tmp_path / "env/bin/spieleabend"], cwd=tmp_path) as server:
        pages = "".join(server.get(path).decode() for path in ("/", "/cards/", "/admin/login/"))
        assets = set(re.findall(r'"(/static/[^"]+)"', pages))
        assert "/static/cards/theme.css" in assets
        assert all(server.get(asset) for asset in assets)
        assert "Käse mit WLAN" in server.run("export_deck", "Crazy Cards").stdout
    assert (site / "config/static/vendor/nunito/LICENSE").exists()
