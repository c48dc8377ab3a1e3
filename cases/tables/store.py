"""Carries out imports, and writes exports."""

import csv
import io
from collections.abc import Iterable

from django.db import transaction

from cases.models import Animal
from cases.tables.cells import stored_value, write_cell
from cases.tables.kinds import Entry, Kind
from cases.tables.plan import Plan, make_plan


@transaction.atomic
def import_table(data: bytes, kind: Kind) -> Plan:
    plan = make_plan(data, kind)
    carry_out(plan)
    return plan


@transaction.atomic
def carry_out(plan: Plan) -> None:
    for city in plan.new_cities:
        city.save()
    entries = [change.entry for change in plan.changed + plan.new]
    # The detective last, when the former one has made way.
    for entry in sorted(entries, key=lambda entry: isinstance(entry, Animal) and entry.part == Animal.Part.DETECTIVE):
        entry.save()


def export_table(entries: Iterable[Entry], kind: Kind) -> str:
    """For German Excel: semicolons, and a byte order mark. A `sep=` line would make it ignore that mark."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";")
    writer.writerow(column.title for column in kind.columns)
    writer.writerows([write_cell(stored_value(entry, column)) for column in kind.columns] for entry in entries)
    return f"\ufeff{out.getvalue()}"
