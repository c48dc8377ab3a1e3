"""What the fakes of ElevenLabs and OpenAI share: a server on loopback that answers from a queue, or else plausibly."""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

LONGEST_WAIT = 60


@dataclass
class Answer:
    # JSON, unless it is bytes.
    body: object
    status: int = 200
    # The line drops after half of the body.
    is_cut: bool = False


class FakeService:
    def __init__(self):
        # The bodies of the calls that would be billed or refused, in order.
        self.requests = []
        # Clear it to make those calls wait.
        self.gate = threading.Event()
        self.gate.set()
        self._queue = deque()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        self.environment = {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()

    def will(self, *answers):
        """Queues the answers to the next paid calls. None stands for the usual one."""
        self._queue.extend(answers)

    def queued(self, request):
        self.requests.append(request)
        self.gate.wait(LONGEST_WAIT)
        return self._queue.popleft() if self._queue else None


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        url, sent = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.fake.answer(url.path, dict(parse_qsl(url.query)), self.headers, json.loads(sent or "{}"))
        is_raw = isinstance(answer.body, bytes)
        body = answer.body if is_raw else json.dumps(answer.body).encode()
        with suppress(ConnectionError):
            self.send_response(answer.status)
            self.send_header("Content-Type", "application/octet-stream" if is_raw else "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if answer.is_cut else body)

    do_POST = do_GET
