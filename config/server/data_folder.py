"""The one folder that holds all state: the SQLite file, media, secrets and backups."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs
from filelock import FileLock

from common import disk

# The secrets that this process did not find, and so generated.
NEW_SECRETS: set[str] = set()


class UnusableDataFolder(Exception):
    pass


def location() -> Path:
    chosen = os.environ.get("SPIELEABEND_DATA")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("spieleabend", appauthor=False)


def prepare() -> Path:
    """Creates the folder and proves that it can be written, by writing."""
    folder = location()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "secrets").mkdir(mode=0o700, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for database in folder.glob("*.sqlite3"):
            # Opening it would drop the locks that SQLite holds in this process.
            if not os.access(database, os.R_OK | os.W_OK):
                raise PermissionError(0, f"{database.name} ist schreibgeschützt")
        secret("secret-key")
    except OSError as error:
        raise UnusableDataFolder(
            f"Der Datenordner {folder} ist nicht beschreibbar ({error.strerror}). "
            "Wähle mit SPIELEABEND_DATA einen anderen."
        ) from error
    return folder


def secret_path(name: str) -> Path:
    return location() / "secrets" / name


def secret(name: str) -> str:
    """Reads a secret, making it on first use."""
    path = secret_path(name)
    if not _read(path):
        # Servers that start together must all end up with the same one.
        with FileLock(location() / "secrets.lock"):
            if not _read(path):
                write_secret(name, secrets.token_urlsafe(48))
                NEW_SECRETS.add(name)
    return _read(path)


def _read(path: Path) -> str:
    return path.read_text().strip() if path.exists() else ""


def write_secret(name: str, value: str) -> None:
    with disk.written_whole(secret_path(name)) as file:
        file.write(value.encode())


def keys() -> dict[str, str]:
    """The two secrets that the data depends on, by their files' names."""
    return {name: secret(name) for name in ("secret-key", "case-secret")}


def put_back(loaded: dict[str, str]) -> None:
    """Writes again the keys whose files were deleted under a running process."""
    for name, value in loaded.items():
        if not _read(secret_path(name)):
            secret_path(name).parent.mkdir(mode=0o700, exist_ok=True)
            write_secret(name, value)


def case_secrets(stored: str) -> list[str]:
    """New data is sealed with the first secret. Each of them is tried for opening."""
    given = (os.environ.get("CASE_SECRET"), stored, os.environ.get("CASE_SECRET_OLD"))
    return [value for value in given if value]
