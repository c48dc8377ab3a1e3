"""Carries out imports, and writes exports."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from django.db import transaction

from cases.models import Animal, City
from cases.models.catalogue import FormerName
from cases.tables.cells import stored_value, write_cell
from cases.tables.errors import TableError
from cases.tables.kinds import Entry, Kind
from cases.tables.plan import Plan, make_plan


def import_table(data: bytes, kind: Kind) -> Plan:
    carry_out(plan := make_plan(data, kind))
    return plan


def carry_out(plan: Plan) -> None:
    """Rooms and the worker wait for this transaction, so it reads no file and writes in bulk."""
    rows: Any = plan.kind.model.objects
    fields = [field.name for field in plan.kind.model._meta.fields if not field.primary_key]
    # The detective last, when the former one has made way.
    changed = sorted((each.entry for each in plan.changed), key=lambda entry: getattr(entry, "part", "") == "detective")
    with transaction.atomic():
        if plan.kind.snapshot(lock=True) != plan.basis:
            raise TableError("Der Katalog wurde gerade geändert. Versuche es noch einmal.")
        City.objects.bulk_create(plan.new_cities)
        rows.bulk_create(changed, update_conflicts=True, unique_fields=["pk"], update_fields=fields)
        rows.bulk_create(change.entry for change in plan.new)
        if plan.kind.model is Animal:
            FormerName.objects.filter(name__in=Animal.objects.values("name")).delete()


def export_table(entries: Iterable[Entry], kind: Kind) -> str:
    """For German Excel: semicolons, and a byte order mark. A `sep=` line would make it ignore that mark."""
    entries = list(entries)
    has_further = any(getattr(entry, column.field) for entry in entries for column in kind.further)
    columns = (*kind.columns, *kind.further) if has_further else kind.columns
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";")
    writer.writerow(column.title for column in columns)
    writer.writerows([write_cell(stored_value(entry, column)) for column in columns] for entry in entries)
    return f"\ufeff{out.getvalue()}"
