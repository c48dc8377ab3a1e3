"""Large bodies, to and from the real server."""

import re
import select
import socket
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.live.sockets import CSRF

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
MEGABYTE = 1024 * 1024
CHUNK = b"x" * 65536
PREPARE = """
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.test import Client
from cases.models.recordings import Recording
for name in ("oma", "former"):
    client = Client()
    client.force_login(User.objects.create(username=name, is_staff=name == "oma", is_superuser=True))
    print(client.session.session_key)
film = Recording(name="Film", content_type="video/mp4", seconds=1)
film.file.save("film.mp4", ContentFile(bytes(range(256)) * 4096 * 60))
print(film.pk)
"""


@pytest.fixture(scope="module")
def server(new_server):
    server = new_server()
    prepared = server.run_python(PREPARE)
    assert prepared.returncode == 0, prepared.stderr
    server.staff, server.former_staff, server.film = prepared.stdout.split()
    with server:
        server.get("/admin/login/")
        yield server
    assert "Traceback" not in server.output


def memory(server, field):
    return 1024 * int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])


@pytest.fixture
def growth(server):
    """Of the server's peak memory since the test began."""
    Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")
    before = memory(server, "VmRSS")
    return lambda: memory(server, "VmHWM") - before


def headers(session):
    return {"Cookie": f"csrftoken={CSRF}" + (f"; sessionid={session}" if session else ""), "X-CSRFToken": CSRF}


def post(server, path, body, session, kind):
    """Without a length, which makes it chunked."""
    http = HTTPConnection("127.0.0.1", server.port, timeout=60)
    http.request("POST", path, body, headers(session) | {"Content-Type": kind})
    return http.getresponse()


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize("who", ["stranger", "made-up session", "former staff"])
def test_a_visitors_large_body_is_refused_before_it_has_arrived(server, who, is_chunked):
    session = {"stranger": "", "made-up session": "a" * 32, "former staff": server.former_staff}[who]
    length = {"Transfer-Encoding": "chunked"} if is_chunked else {"Content-Length": 60 * MEGABYTE}
    head = "".join(f"{name}: {value}\r\n" for name, value in (headers(session) | length).items())
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        line.sendall(f"POST /admin/login/ HTTP/1.1\r\nHost: localhost\r\n{head}\r\n".encode())
        line.sendall((b"10000\r\n" + CHUNK + b"\r\n") * 5 if is_chunked else b"")
        assert select.select([line], [], [], 30)[0]
        assert line.recv(100).startswith(b"HTTP/1.1 413")


def test_whoever_sends_it_all_the_same_reads_the_reason_and_costs_no_memory(server, growth):
    answer = post(server, "/admin/login/", [CHUNK] * 320, "", "application/x-www-form-urlencoded")
    assert (answer.status, "höchstens 256 KB" in answer.read().decode()) == (413, True)
    assert growth() < 15 * MEGABYTE


@pytest.mark.parametrize("chunks", [5, 3200])
def test_an_upload_by_staff_arrives_on_disk(server, growth, chunks):
    start = b'--b\r\nContent-Disposition: form-data; name="file"; filename="paket.zip"\r\n\r\n'
    body = [start, *[CHUNK] * chunks, b"\r\n--b--\r\n"]
    answer = post(server, "/admin/bundle/", body, server.staff, "multipart/form-data; boundary=b")
    assert (answer.status, "Nichts wurde geändert" in answer.read().decode()) == (200, True)
    assert growth() < 50 * MEGABYTE


def test_paused_viewers_hold_no_copy_of_a_video_and_get_all_of_it_in_the_end(server, growth):
    def viewer(**asking):
        http = HTTPConnection("127.0.0.1", server.port, timeout=60)
        http.request("GET", f"/media/recordings/{server.film}", headers=asking)
        return http.getresponse()

    paused = [viewer() for _ in range(4)]
    assert viewer(Range="bytes=0-").headers["Content-Range"] == f"bytes 0-{4 * MEGABYTE - 1}/{60 * MEGABYTE}"
    assert [answer.read() == bytes(range(256)) * 4096 * 60 for answer in paused[:2]] == [True, True]
    assert growth() < 40 * MEGABYTE


def test_the_server_may_open_as_many_files_as_a_large_evening_needs(new_server):
    lowered = "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, 4000)); from config import cli; cli.main()"
    with new_server(program=[sys.executable, "-c", lowered]) as server:
        assert re.search(r"Max open files +4000", Path(f"/proc/{server.process.pid}/limits").read_text())
