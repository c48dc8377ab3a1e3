"""Who may use a database at once: one server on SQLite, several with the same secrets on PostgreSQL, or a restore.

All of it is locks that the operating system or PostgreSQL drops when their process ends, so a crash leaves none behind.
"""

import hashlib
import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from django.conf import settings
from django.db import OperationalError, connection
from filelock import FileLock, Timeout

from config.server import health
from config.server.public_settings import Unworkable

# The first halves of our advisory locks' keys.
SETUP, SERVERS, SECRETS = 0x53504900, 0x53504901, 0x53504902
# For the locks of a process that has just ended.
PATIENCE_SECONDS = 2
WATCH_SECONDS = 1
# So that PostgreSQL also drops the locks of a machine that has vanished.
KEEPALIVE = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"

logger = logging.getLogger(__name__)


@contextmanager
def setting_up() -> Iterator[None]:
    """Waits for whoever is setting up, backing up or restoring."""
    if connection.vendor == "sqlite":
        with _lock_file("setup"):
            yield
    else:
        with connection.wrap_database_errors, closing(_session()) as session:
            session.execute("SELECT pg_advisory_lock(%s, 0)", [SETUP])
            yield


def is_setting_up() -> bool:
    if connection.vendor == "sqlite":
        try:
            with _lock_file("setup").acquire(blocking=False):
                return False
        except Timeout:
            return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND classid = %s", [SETUP])
        return cursor.fetchone() is not None


@contextmanager
def as_server() -> Iterator[None]:
    if settings.REDIS_URL and not health.redis_answers():
        raise Unworkable("Redis antwortet nicht. Starte es, oder prüfe REDIS_URL.")
    if connection.vendor == "sqlite":
        with _folder(
            f"Mit dem Datenordner {settings.DATA} läuft schon ein Spieleabend. Beende ihn, oder wähle mit "
            "SPIELEABEND_DATA einen anderen. Mehrere Server zusammen brauchen DATABASE_URL und REDIS_URL."
        ):
            yield
        return
    with setting_up():
        session = _admitted()
    stopping = threading.Event()
    watcher = threading.Thread(target=_keep_place, args=[session, stopping], name="database-watch", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()


@contextmanager
def without_servers() -> Iterator[None]:
    refusal = "Es läuft noch ein Spieleabend mit diesen Daten. Beende zuerst alle Server. Nichts wurde geändert."
    with _folder(refusal), setting_up():
        if connection.vendor != "sqlite":
            # No server can come later: each needs the set-up lock to be admitted.
            with connection.wrap_database_errors, closing(_session()) as session:
                if not _lock_servers(session, shared=False):
                    raise Unworkable(refusal)
        yield


def _lock_file(name: str) -> FileLock:
    return FileLock(settings.DATA / f"{name}.lock")


@contextmanager
def _folder(refusal: str) -> Iterator[None]:
    try:
        held = _lock_file("server").acquire(timeout=PATIENCE_SECONDS)
    except Timeout:
        raise Unworkable(refusal) from None
    with held:
        yield


def _session() -> Any:
    """Outside the pool, because advisory locks last as long as their connection."""
    session = connection.Database.connect(**connection.get_connection_params(), autocommit=True)  # type: ignore[attr-defined]
    session.execute(f"{KEEPALIVE}; SET statement_timeout = 0")
    return session


def _lock_servers(session: Any, *, shared: bool) -> bool:
    from psycopg.errors import LockNotAvailable

    session.execute(f"SET lock_timeout = '{PATIENCE_SECONDS}s'")
    try:
        session.execute(f"SELECT pg_advisory_lock{'_shared' if shared else ''}(%s, 0)", [SERVERS])
    except LockNotAvailable:
        return False
    return True


def _admitted() -> Any:
    """Each server holds a lock that is named after its secrets, where the next one can see it."""
    secrets = "\n".join([settings.SECRET_KEY, settings.CASE_SECRETS[0], settings.HOUSE_PASSWORD])
    ours = int.from_bytes(hashlib.sha256(secrets.encode()).digest()[:4]) >> 1
    with connection.wrap_database_errors:
        session = _session()
        try:
            if not _lock_servers(session, shared=bool(settings.REDIS_URL)):
                raise Unworkable(
                    "Mit dieser Datenbank läuft schon ein Spieleabend. Mehrere Server erfahren nur über Redis "
                    "voneinander: Gib allen dieselbe REDIS_URL."
                )
            others = session.execute(
                "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database"
                " WHERE datname = current_database() AND locktype = 'advisory' AND classid = %s AND objid <> %s",
                [SECRETS, ours],
            )
            if others.fetchone():
                raise Unworkable(
                    "Mit dieser Datenbank läuft schon ein Spieleabend, der andere Geheimnisse hat. Alle Server "
                    "brauchen denselben Datenordner (SPIELEABEND_DATA) und dieselben Werte für CASE_SECRET und "
                    "HOUSE_PASSWORD."
                )
            session.execute("SELECT pg_advisory_lock_shared(%s, %s)", [SECRETS, ours])
        except BaseException:
            session.close()
            raise
    return session


def _keep_place(session: Any, stopping: threading.Event) -> None:
    """A restart of PostgreSQL drops our locks and leaves the pool full of dead connections."""
    while not stopping.wait(WATCH_SECONDS):
        if not session.closed:
            try:
                session.execute("SELECT 1")
            except connection.Database.Error:  # type: ignore[attr-defined]
                logger.error("The database is away.")
                session.close()
        if session.closed:
            try:
                with suppress(OperationalError):
                    session = _admitted()
                    # Left alone, the pool would find them one by one, and wait longer after each.
                    connection.pool.check()  # type: ignore[attr-defined]
                    logger.warning("The database is back.")
            except Unworkable as reason:
                logger.error("%s", reason)
    session.close()
