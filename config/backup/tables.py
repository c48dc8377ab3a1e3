"""Rows as JSON lines that read the same on SQLite and PostgreSQL."""

import base64
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

# Few, because one row can hold a whole recording.
BATCH_ROWS = 50


def models_at(migrations: Iterable[tuple[str, str]]) -> dict[str, type[Model]]:
    """By table, and as they were after these migrations."""
    registry = MigrationLoader(None).project_state(list(migrations)).apps
    models = registry.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if not model._meta.proxy}


def fields_of(model: type[Model]) -> dict[str, Any]:
    return {str(field.column): field for field in sorted(model._meta.concrete_fields, key=lambda field: field.name)}


@contextmanager
def one_moment() -> Iterator[None]:
    """All reads see the same state, and no writer waits for them."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        sqlite: Any = connection
        usual, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            sqlite.transaction_mode = usual
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def lines(model: type[Model]) -> Iterator[bytes]:
    rows = model._base_manager.order_by("pk").values_list(*(field.attname for field in fields_of(model).values()))
    for row in rows.iterator(BATCH_ROWS):
        yield json.dumps(row, default=_as_text).encode() + b"\n"


def load(model: type[Model], lines: Iterator[bytes]) -> int:
    """Bypasses the ORM, which would set each row's automatic timestamps to now."""
    fields, quote, count = fields_of(model), connection.ops.quote_name, 0
    columns, gaps = ", ".join(map(quote, fields)), ", ".join(["%s"] * len(fields))

    def values(line: bytes) -> list[Any]:
        cells = zip(fields.values(), json.loads(line), strict=True)
        return [
            None if cell is None else field.get_db_prep_save(field.to_python(cell), connection) for field, cell in cells
        ]

    with connection.cursor() as cursor:
        while batch := [values(line) for line in islice(lines, BATCH_ROWS)]:
            cursor.executemany(f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({gaps})", batch)
            count += len(batch)
    return count
