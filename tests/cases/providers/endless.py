"""A server on loopback whose every reply begins and does not end."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# If a client never hangs up, its test fails instead of hanging.
MOST_PIECES = 1000


@contextmanager
def endless(head, piece, pause=0):
    """Yields the address. Each reply is `head`, then `piece` again and again."""
    is_over = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            with suppress(ConnectionError):
                self.wfile.write(head)
                for _ in range(MOST_PIECES):
                    if is_over.wait(pause):
                        return
                    self.wfile.write(piece)

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            is_over.set()
            server.shutdown()
