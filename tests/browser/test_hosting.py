"""A public server as docs/hosting.md sets it up: the committed Caddyfile, TLS, two processes and a house password."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from types import SimpleNamespace

import pytest

from tests.browser.cards_table import Table, open_lobby
from tests.browser.phones import Phones, code_of, connected, press, sees
from tests.browser.screens import check_screen
from tests.config.installations import needs_services, own_database
from tests.server import HOST, ROOT, Server, eventually, free_port

PASSWORD = "Käse mit WLAN"
# On loopback, with a certificate of Caddy's own that is installed nowhere.
LOCAL_OPTIONS = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
}
"""


@contextmanager
def caddy(folder, origin, servers):
    (folder / "Caddyfile").write_text(f'{LOCAL_OPTIONS}import "{ROOT / "deploy/Caddyfile"}"\n')
    environment = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    environment |= {"PUBLIC_URL": origin, "UPSTREAMS": " ".join(f"127.0.0.1:{server.port}" for server in servers)}
    with (folder / "caddy.log").open("wb") as log:
        process = subprocess.Popen([shutil.which("caddy"), "run"], cwd=folder, env=environment, stderr=log)

    def has_certificate():
        assert process.poll() is None, (folder / "caddy.log").read_text()
        return "certificate obtained" in (folder / "caddy.log").read_text()

    try:
        eventually(has_certificate)
        yield
    finally:
        process.kill()
        process.wait()


def mistype_admin_password(origin, cookies, address):
    """From another loopback address, while claiming a third."""
    port, trusting = int(origin.rpartition(":")[2]), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    line = socket.create_connection(("127.0.0.1", port), source_address=(address, 0))
    with closing(HTTPSConnection(HOST, port)) as https:
        https.sock = trusting.wrap_socket(line, server_hostname=HOST)
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": origin,
            "X-CSRFToken": cookies["csrftoken"],
            "X-Forwarded-For": "203.0.113.7",
        }
        https.request("POST", "/admin/login/", "username=oma&password=falsch", headers)
        return https.getresponse().status


@needs_services
@pytest.mark.skipif(not shutil.which("caddy"), reason="needs Caddy")
def test_invited_guests_play_through_tls_on_two_processes_and_outlive_one(browser, tmp_path):
    origin = f"https://{HOST}:{free_port()}"
    phones = Phones(browser, SimpleNamespace(origin=origin))
    with own_database() as shared:
        shared |= {"PUBLIC_URL": origin, "HOUSE_PASSWORD": PASSWORD, "ALLOWED_HOSTS": ""}
        with Server(tmp_path, **shared) as one, Server(tmp_path, **shared) as two, caddy(tmp_path, origin, (one, two)):
            alex = phones.new(ignore_https_errors=True)
            assert "max-age" in alex.goto("/").headers["strict-transport-security"]
            check_screen(alex, "house-password")
            alex.get_by_label("Hauspasswort").fill(PASSWORD)
            press(alex, "Eintreten")
            alex.wait_for_url(f"{origin}/")
            open_lobby(alex)
            assert all(cookie["secure"] for cookie in alex.context.cookies())
            cookies = {cookie["name"]: cookie["value"] for cookie in alex.context.cookies()}
            assert [mistype_admin_password(origin, cookies, "127.0.0.5") for _ in range(5)] == [200] * 4 + [429]
            assert mistype_admin_password(origin, cookies, "127.0.0.6") == 200
            link = re.search(rf"{origin}/r/\w+/\?i=[\w-]+", alex.content())[0]

            guests = {name: phones.new(ignore_https_errors=True) for name in ("Ben", "Cem")}
            for name, page in guests.items():
                page.goto(f"/r/{code_of(alex)}/")
                sees(page, "Wer klopft denn da?")
                page.goto(link)
                page.get_by_label("Dein Name").fill(name)
                press(page, "Beitreten")
                connected(page)
            # Caddy gives each new socket to the process that has fewer.
            assert all("SOCKET /r/" in server.output for server in (one, two))

            press(alex, "Spiel starten")
            table = Table(Alex=alex, **guests)
            table.play_round(1)
            one.kill()
            table.play_round(2)

            guests["Ben"].context.clear_cookies(name="spieleabend_house")
            two.kill()
            two.start()
            sees(guests["Ben"], "Wer klopft denn da?")
            connected(alex)
            phones.close()
    assert phones.errors == []
    assert "Traceback" not in one.output + two.output
    assert link.partition("?i=")[2] not in one.output + two.output
