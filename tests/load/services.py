"""A throwaway PostgreSQL and Redis on loopback.

`python -m tests.load.services COMMAND…` runs a command with DATABASE_URL and REDIS_URL set to them.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.server import eventually, free_port


class Service:
    def __init__(self, folder):
        self.folder, self.port, self.process = Path(folder), free_port(), None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--dir", self.folder]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(self._listens)

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self.process.kill()
        self.process.wait()


class Postgres(Service):
    def __init__(self, folder):
        super().__init__(folder)
        # Debian keeps the server's programs off the PATH, and PostgreSQL refuses to run as root.
        found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [Path(shutil.which("initdb") or "initdb")]
        self.bin, self.user = found[-1].parent, "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-D", self.folder / "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")

    @property
    def url(self):
        return f"postgresql://postgres@127.0.0.1:{self.port}/postgres"

    def _run(self, program, *arguments, check=True):
        command = [self.bin / program, *map(str, arguments)]
        return subprocess.run(command, user=self.user, cwd=self.folder, capture_output=True, check=check).returncode

    def start(self):
        command = [self.bin / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = subprocess.Popen(command, user=self.user, cwd=self.folder, stderr=subprocess.DEVNULL)
        eventually(lambda: self._run("pg_isready", "-h", "127.0.0.1", "-p", self.port, check=False) == 0)

    def stop(self):
        """As in a crash: the next start has to recover from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()


@contextmanager
def services():
    """PostgreSQL, Redis, and the environment that points a server at them."""
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(stack.enter_context(tempfile.TemporaryDirectory())))
        redis = stack.enter_context(Redis(stack.enter_context(tempfile.TemporaryDirectory())))
        yield postgres, redis, {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}


if __name__ == "__main__":
    with services() as (_, _, environment):
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | environment))
