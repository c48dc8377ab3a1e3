"""A high score goes to the person of that name on its device. The same name on another device is someone else."""

from typing import Any

from django.db import migrations

from lobby.rules import faces, names


def link_runs(apps: Any, schema_editor: Any) -> None:
    people, holdings = apps.get_model("lobby", "Person").objects, apps.get_model("lobby", "Holding").objects
    signed = apps.get_model("arcade", "Run").objects.exclude(name="")
    for device, name in dict.fromkeys(signed.order_by("-started_at").values_list("device", "name")):
        here = list(people.filter(holdings__device=device))
        person = next((one for one in here if names.key(one.name) == names.key(name)), None)
        if person is None:
            person = people.create(name=name, face=faces.unasked(f"{device}/{name}", [one.face for one in here]))
            holdings.create(device=device, person=person)
        signed.filter(device=device, name=name).update(person=person)


class Migration(migrations.Migration):
    dependencies = [("arcade", "0002_run_person")]
    operations = [
        migrations.RunPython(link_runs),
    ]
