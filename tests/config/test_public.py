"""A public server's settings, whom it believes, and what it logs."""

import asyncio
import logging

import pytest

from config.server import public_settings
from config.server.access_log import AccessLog
from config.server.proxies import BehindProxies
from tests.config.installations import refusal
from tests.server import Server

PROXY, VISITOR, MADE_UP = "10.0.0.2", "203.0.113.7", "198.51.100.9"


def as_seen(peer, forwarded, kind="http", scheme="http"):
    seen = {}

    async def application(scope, receive, send):
        seen.update(scope)

    headers = [(b"x-forwarded-proto", b"https"), *((b"x-forwarded-for", line.encode()) for line in forwarded)]
    scope = {"type": kind, "scheme": scheme, "client": (peer, 4711), "headers": headers}
    asyncio.run(BehindProxies(application, public_settings.networks("10.0.0.0/24, ::1"))(scope, None, None))
    return seen["client"][0], seen["scheme"]


@pytest.mark.parametrize(
    ("forwarded", "client"),
    [
        ([VISITOR], VISITOR),
        ([f"{MADE_UP}, {VISITOR}"], VISITOR),
        ([MADE_UP, f"{VISITOR}, 10.0.0.3"], VISITOR),
        ([f"{MADE_UP}, unknown"], PROXY),
        ([], PROXY),
        (["2001:db8:1:2:3:4:5:6"], "2001:db8:1:2::"),
        ([f"::ffff:{VISITOR}"], VISITOR),
    ],
)
def test_a_trusted_proxy_names_the_visitor(forwarded, client):
    assert as_seen(PROXY, forwarded) == (client, "https")
    assert as_seen(PROXY, forwarded, "websocket", "ws") == (client, "wss")


def test_nobody_else_is_believed(caplog):
    assert as_seen(VISITOR, [MADE_UP]) == (VISITOR, "http")
    assert "TRUSTED_PROXIES" in caplog.text


def test_the_public_address_is_spelled_as_browsers_do():
    assert public_settings.origin(" https://Spiele.Müller.example:443/ ") == "https://spiele.xn--mller-kva.example"
    for wrong in ("spiele.example", "http://spiele.example", "https://example.org/spiele", "https://a:b", "https://"):
        with pytest.raises(public_settings.Unworkable, match="PUBLIC_URL"):
            public_settings.origin(wrong)


def test_a_database_that_is_not_postgresql_is_refused_without_its_password():
    with pytest.raises(public_settings.Unworkable, match="DATABASE_URL") as refused:
        public_settings.postgres_url("mysql://oma:geheim@localhost/spiele")
    assert "geheim" not in str(refused.value)


def test_the_deployment_check_is_clean_and_a_wrong_setting_gets_one_line(tmp_path):
    checked = Server(tmp_path, PUBLIC_URL="https://spiele.example").run("check", "--deploy", "--fail-level=WARNING")
    assert checked.returncode == 0, checked.stderr
    assert "TRUSTED_PROXIES" in refusal(Server(tmp_path, TRUSTED_PROXIES="caddy").run("check"))


def test_the_log_holds_no_way_in_and_no_forged_line(caplog):
    async def application(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})

    caplog.set_level(logging.INFO, "spieleabend")
    for path in ("/admin/setup/token/", "/r/ABCD/", "/a\nb", "/healthz"):
        scope = {"path": path, "query_string": b"i=token", "method": "GET", "client": (VISITOR, 0)}
        asyncio.run(AccessLog(application)(scope, None, asyncio.Queue().put))
    assert [message.rsplit(" ", 2)[0] for message in caplog.messages] == [
        f"{VISITOR} GET {path} 200" for path in ("/admin/setup/-/", "/r/ABCD/", "/a%0Ab")
    ]
