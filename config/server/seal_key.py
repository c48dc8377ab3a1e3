"""Stops a server from starting with a new encryption key while its sealed data needs the old one."""

import logging
from collections.abc import Iterator

from django.apps import apps
from django.conf import settings
from django.db import connection, models

from cases import seal
from common import disk
from config.backup import automatic
from config.server import data_folder
from config.server.public_settings import Unworkable

logger = logging.getLogger(__name__)


def recover() -> set[bytes]:
    """Takes a missing key from a backup in the data folder. Returns the ids of the keys that are still missing."""
    if not (missing := _missing()):
        return missing
    for path, described in automatic.manifests():
        if seal.key_id(described.secrets.get("case-secret", "")) in missing:
            if "case-secret" not in data_folder.NEW_SECRETS:
                data_folder.write_secret("case-secret-replaced", data_folder.secret("case-secret"))
            for name in {"case-secret", *data_folder.NEW_SECRETS} & described.secrets.keys():
                data_folder.write_secret(name, described.secrets[name])
            data_folder.NEW_SECRETS.clear()
            keys = settings.STORED_KEYS = data_folder.keys()
            settings.SECRET_KEY = keys["secret-key"]
            settings.CASE_SECRETS = data_folder.case_secrets(keys["case-secret"])
            logger.warning("Der Schlüssel der Siegel fehlte und ist aus %s zurückgeholt.", path)
            return _missing()
    return missing


def require() -> None:
    if not recover():
        return
    # The next start must find them missing again, and the right ones must be free to take their place.
    for name in data_folder.NEW_SECRETS:
        data_folder.secret_path(name).unlink(missing_ok=True)
    raise Unworkable(
        f"Der Schlüssel zu den gespeicherten Fällen fehlt. Lege den Ordner {settings.DATA / 'secrets'} zurück, oder "
        f"kopiere eine Sicherung nach {automatic.folder()}: Beim nächsten Start wird er dann daraus geholt. War "
        "CASE_SECRET gesetzt, trage den früheren Wert in CASE_SECRET_OLD ein. Ist er für immer verloren, gibt "
        "„spieleabend setup --new-key“ die alten Fälle auf. Nichts wurde geändert."
    )


def give_up() -> None:
    """The seals stay, and open again if their key ever returns."""
    lost = _given_up() | recover()
    with disk.written_whole(data_folder.secret_path("lost-keys")) as file:
        file.write(" ".join(key.hex() for key in lost).encode())


def _given_up() -> set[bytes]:
    path = data_folder.secret_path("lost-keys")
    return set(map(bytes.fromhex, path.read_text().split())) if path.exists() else set()


def _missing() -> set[bytes]:
    """Empty as long as the keys have not just been made and open something: a single foreign seal stops no evening."""
    ours, missing = set(map(seal.key_id, settings.CASE_SECRETS)), set()
    for key in _keys_in_use():
        if key not in ours:
            missing.add(key)
        elif "case-secret" not in data_folder.NEW_SECRETS:
            return set()
    return missing - _given_up()


def _keys_in_use() -> Iterator[bytes]:
    """A seal is any binary column of a model that names its `owner`. The tables may be an older version's."""
    quote, tables = connection.ops.quote_name, connection.introspection.table_names()
    for model in apps.get_models():
        if not hasattr(model, "owner") or (table := model._meta.db_table) not in tables:
            continue
        with connection.cursor() as cursor:
            present = {column.name for column in connection.introspection.get_table_description(cursor, table)}
            for field in model._meta.fields:
                if isinstance(field, models.BinaryField) and field.column in present:
                    column = quote(str(field.column))
                    cursor.execute(
                        f"SELECT DISTINCT substr({column}, {len(seal.FORMAT) + 1}, {seal.KEY_ID_BYTES})"
                        f" FROM {quote(table)} WHERE length({column}) > 0"
                    )
                    yield from [bytes(key) for (key,) in cursor.fetchall()]
