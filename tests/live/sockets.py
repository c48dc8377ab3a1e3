"""A device without a browser: the forms over HTTP, then the room's socket."""

import itertools
import json
import re
import secrets
import socket
import time
from http.client import HTTPConnection
from urllib.parse import urlencode

from websockets.sync.client import connect

from lobby.players import COOKIE

CSRF = "a" * 32
_ids = itertools.count()


class Device:
    def __init__(self, server):
        self.server = server
        self.cookie = f"{COOKIE}={secrets.token_urlsafe(32)}; csrftoken={CSRF}"
        self.socket, self.code = None, None
        self.phase, self.regions, self.views = "", {}, []

    def post(self, path, **form):
        http = HTTPConnection("127.0.0.1", self.server.port, timeout=20)
        headers = {"Cookie": self.cookie, "X-CSRFToken": CSRF, "Content-Type": "application/x-www-form-urlencoded"}
        http.request("POST", path, urlencode(form), headers)
        self.code = re.fullmatch(r"/r/(\w+)/", http.getresponse().headers["Location"])[1]
        http.close()
        return self

    def open_room(self, game, name):
        return self.post(f"/{game}/", form="create", name=name).connect()

    def join(self, code, name, query=""):
        return self.post(f"/r/{code}/{query}", name=name).connect()

    def dial(self, path, host="127.0.0.1", origin="http://{host}"):
        host = f"{host}:{self.server.port}"
        line = socket.create_connection(("127.0.0.1", self.server.port))
        origin = origin and origin.format(host=host)
        opening = connect(
            f"ws://{host}{path}", sock=line, origin=origin, additional_headers={"Cookie": self.cookie}, max_queue=None
        )
        return opening.__enter__()

    def connect(self, path=None):
        self.socket = self.dial(path or f"/r/{self.code}/socket")
        self.next("view")
        return self

    def next(self, kind):
        deadline = time.monotonic() + 30
        while True:
            text = self.socket.recv(timeout=deadline - time.monotonic())
            frame = json.loads(text)
            if frame["type"] == "ping":
                self.socket.send('{"type": "pong"}')
            elif frame["type"] == "view":
                self.views.append(text)
                known = self.regions | frame["regions"]
                self.phase, self.regions = frame["phase"], {name: known[name] for name in frame["layout"]}
            if frame["type"] == kind:
                return frame

    def send(self, to, type, /, id=None, seat=None, **fields):
        request = {"type": "request", "id": id or str(next(_ids)), "phase": self.phase, "to": to, "seat": seat}
        self.socket.send(json.dumps({**request, "action": {"type": type, **fields}}))

    def ask(self, to, type, /, **fields):
        """The reason for a refusal, or None."""
        self.send(to, type, **fields)
        return self.next("answer")["refusal"]

    def catch_up(self):
        """Frames leave in order, so after any answer all earlier ones have arrived."""
        assert self.ask("room", "nothing")

    def until(self, text):
        while not any(text in html for html in self.regions.values()):
            self.next("view")
