"""The real `spieleabend` command as a child process, on loopback and a data folder of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Not localhost, which browsers treat as a secure context; a home network is not one.
HOST = "party.test"
# The same machine on another network.
OTHER_HOST = "holiday.test"
# Without bytecode on disk, each start would compile the whole project again.
NOT_INHERITED = ("DATABASE_URL", "REDIS_URL", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.05)
    return result


class Server:
    def __init__(self, folder, *, program=(sys.executable, ROOT / "manage.py"), cwd=ROOT, **environment):
        self.port = free_port()
        self.origin = f"http://{HOST}:{self.port}"
        self.data = Path(folder) / "data"
        self.log = Path(folder) / f"server-{self.port}.log"
        self.program, self.cwd = list(program), cwd
        inherited = {k: v for k, v in os.environ.items() if k not in NOT_INHERITED}
        inherited = {k: v for k, v in inherited.items() if not k.startswith(("ANTHROPIC_", "ELEVENLABS_", "OPENAI_"))}
        self.environment = inherited | {
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "SPIELEABEND_DATA": str(self.data),
            "SPIELEABEND_TEST_SERVER": "1",
            "ALLOWED_HOSTS": f"{HOST},localhost,127.0.0.1",
            **environment,
        }
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def move_to(self, host):
        """From the next start on, the old name leads nowhere."""
        self.origin = f"http://{host}:{self.port}"
        self.environment["ALLOWED_HOSTS"] = f"{host},localhost,127.0.0.1"
        return self

    def start(self):
        command = [*self.program, "--host", "127.0.0.1", "--port", str(self.port)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.cwd, env=self.environment, stdout=log, stderr=log)
        try:
            eventually(self._is_up, seconds=240)
        except AssertionError:
            self.kill()
            raise
        return self

    def _is_up(self):
        assert self.process.poll() is None, self.output
        try:
            return self.get("/healthz") == b"ok\n"
        except OSError:
            return False

    def get(self, path):
        with _direct.open(f"http://127.0.0.1:{self.port}{path}", timeout=10) as response:
            return response.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        return self.process.wait(timeout=30)

    def run(self, *arguments):
        return self._run(*self.program, *arguments)

    def run_python(self, code):
        """With Django set up on this server's data."""
        return self._run(sys.executable, "-c", f"import django; django.setup()\n{code}")

    def run_module(self, *arguments):
        return self._run(sys.executable, "-m", *arguments)

    def _run(self, *parts):
        command = list(map(str, parts))
        return subprocess.run(
            command, cwd=self.cwd, env=self.environment, capture_output=True, encoding="utf-8", timeout=120
        )

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")
