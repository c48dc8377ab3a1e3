"""The last id that each table has handed out.

Sealed plans name accessories, cars and sounds by id, so the id of a deleted row must never be given to a new one.
"""

from collections.abc import Iterable, Mapping

from django.db import connection
from django.db.models import AutoField, Model

SEQUENCE = "pg_get_serial_sequence(%s, %s)"


def last_ids(models: Iterable[type[Model]]) -> dict[str, int]:
    counted = {model._meta.db_table: model for model in models if isinstance(model._meta.pk, AutoField)}
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT name, seq FROM sqlite_sequence")
            return {table: last for table, last in cursor.fetchall() if table in counted}
        found = {}
        for table, model in counted.items():
            cursor.execute(f"SELECT pg_sequence_last_value({SEQUENCE})", [table, model._meta.pk.column])
            if last := cursor.fetchone()[0]:
                found[table] = last
        return found


def continue_after(models: Iterable[type[Model]], last: Mapping[str, int], margin: int = 0) -> None:
    """New rows get ids past `last` and past all rows, by `margin` more."""
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        for model in (model for model in models if isinstance(model._meta.pk, AutoField)):
            table, column = model._meta.db_table, str(model._meta.pk.column)
            cursor.execute(f"SELECT max({quote(column)}) FROM {quote(table)}")
            if not (value := max(cursor.fetchone()[0] or 0, last.get(table, 0)) + margin):
                continue
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, value])
            else:
                cursor.execute(f"SELECT setval({SEQUENCE}, %s)", [table, column, value])
