"""Which servers may run together, and what they do when a service goes away."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.error import HTTPError

import pytest

from cases.logic.variety import playable_kinds
from config.server import data_folder
from tests.config.installations import needs_services, own_database, refusal
from tests.live.sockets import Device
from tests.load.services import services
from tests.server import Server, eventually, free_port


def start_of(server):
    return server.run("serve", "--host", "127.0.0.1", "--port", free_port())


def health(server):
    try:
        return 200, server.get("/healthz").decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def test_all_who_ask_for_a_new_secret_at_once_get_the_same(tmp_path, monkeypatch):
    monkeypatch.setenv("SPIELEABEND_DATA", str(tmp_path))
    data_folder.prepare()
    with ThreadPoolExecutor(8) as pool:
        for number in range(5):
            assert len(set(pool.map(data_folder.secret, [f"secret-{number}"] * 8))) == 1


def test_a_redis_that_does_not_answer_is_refused(tmp_path):
    assert "prüfe REDIS_URL" in refusal(start_of(Server(tmp_path, REDIS_URL=f"redis://127.0.0.1:{free_port()}")))


@needs_services
def test_three_servers_start_at_once_and_one_that_differs_is_refused(tmp_path):
    import psycopg

    with own_database() as shared, ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        servers = list(pool.map(stack.enter_context, [Server(tmp_path, **shared) for _ in range(3)]))
        with psycopg.connect(shared["DATABASE_URL"]) as session:
            assert session.execute("SELECT count(*) FROM cases_campaign").fetchone() == (len(playable_kinds()),)
        assert not any("Traceback" in server.output for server in servers)

        assert "dieselbe REDIS_URL" in refusal(start_of(Server(tmp_path, **shared | {"REDIS_URL": ""})))
        assert "andere Geheimnisse" in refusal(start_of(Server(tmp_path / "elsewhere", **shared)))
        assert "andere Geheimnisse" in refusal(start_of(Server(tmp_path, **shared, CASE_SECRET="another")))


@needs_services
@pytest.mark.skipif(not shutil.which("redis-server"), reason="restarts services of its own")
def test_a_server_tells_of_outages_and_outlives_them(tmp_path):
    with services() as (postgres, redis, shared), Server(tmp_path, **shared) as server:
        anna = Device(server).open_room("cards", "Anna")
        with ThreadPoolExecutor(12) as pool:
            list(pool.map(server.get, ["/cards/"] * 36))
        redis.stop()
        assert health(server) == (503, "redis unavailable\n")
        postgres.stop()
        assert health(server) == (503, "database unavailable\nredis unavailable\n")
        postgres.start()
        redis.start()
        eventually(lambda: "The database is back." in server.output)
        assert [health(server) for _ in range(20)] == [(200, "ok\n")] * 20
        eventually(lambda: anna.connect())
        Device(server).join(anna.code, "Ben")
        anna.until("Ben")
        assert "andere Geheimnisse" in refusal(start_of(Server(tmp_path / "elsewhere", **shared)))
