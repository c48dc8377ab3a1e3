"""The job worker as the server's child process. It never outlives the server, even after `kill -9`."""

import gc
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command
from django.db import DatabaseError, InterfaceError, OperationalError, connection

STOP_SECONDS = 3
RESTART_SECONDS = 5


@contextmanager
def running() -> Iterator[None]:
    """Keeps a worker alive for as long as the block runs."""
    stopping = threading.Event()

    def supervise() -> None:
        while not stopping.is_set():
            # -P keeps a folder called `config` in the current directory from being imported.
            # In a session of its own, the worker gets Ctrl-C only through us.
            command = [sys.executable, "-P", "-m", __name__]
            with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as child:
                while child.poll() is None and not stopping.wait(1):
                    pass
            stopping.wait(RESTART_SECONDS)

    supervisor = threading.Thread(target=supervise, name="worker")
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()


def _stop_with_parent() -> None:
    # The pipe closes when the server ends, however it ends and on any system.
    os.read(sys.stdin.fileno(), 1)
    signal.raise_signal(signal.SIGTERM)
    time.sleep(STOP_SECONDS)
    os._exit(1)


def _order_housekeeping() -> None:
    from config.jobs import TIDY_SECONDS, back_up, tidy_up

    while True:
        try:
            # In this order, so that the day's backup still has what tidying deletes.
            back_up.enqueue()
            tidy_up.enqueue()
        except DatabaseError as error:
            print(f"Aufräumen verschoben: {error}", file=sys.stderr)
        connection.close()
        time.sleep(TIDY_SECONDS)


def _require_key() -> None:
    """The key's file may have gone since the server started, and nothing may be sealed with a new one."""
    from config.server import data_folder, public_settings, seal_key

    if data_folder.NEW_SECRETS:
        try:
            seal_key.require()
        except public_settings.Unworkable as reason:
            sys.exit(str(reason))


def _work() -> None:
    from django_tasks_db.utils import is_locked_database_exception

    options = ["--no-reload", "--no-startup-delay", "--interval=0.5", "--skip-checks"]
    while True:
        try:
            call_command("db_worker", *options, verbosity=0)
            return
        except (OperationalError, InterfaceError) as error:
            # SQLite has waited its time for another writer. That passes, and the next try waits again.
            if not (isinstance(error, OperationalError) and is_locked_database_exception(error)):
                sys.exit(f"Die Hintergrundaufträge warten auf die Datenbank: {' '.join(str(error).split())}")
            connection.close()


if __name__ == "__main__":
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    gc.set_threshold(50_000)
    django.setup()
    _require_key()
    threading.Thread(target=_order_housekeeping, daemon=True).start()
    _work()
