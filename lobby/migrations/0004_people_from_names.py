"""Each name that a device has used last, or has in an open room, becomes a person on that device."""

import json
from typing import Any

from django.db import migrations

from lobby.rules import faces, names


def make_people(apps: Any, schema_editor: Any) -> None:
    """Rooms stay as they are. Their members find these people by name with the next write."""
    people, holdings = apps.get_model("lobby", "Person").objects, apps.get_model("lobby", "Holding").objects
    used = [(row.key, row.name, row.named_at, row.named_at) for row in apps.get_model("lobby", "Player").objects.all()]
    for room in apps.get_model("lobby", "Room").objects.filter(closed_at=None):
        used += [(one["device"], one["name"], room.active_at, None) for one in json.loads(room.state)["members"]]
    made: dict[str, dict[str, str]] = {}
    for device, name, seen_at, chosen_at in used:
        if device and name and names.key(name) not in (here := made.setdefault(device, {})):
            face = here[names.key(name)] = faces.unasked(f"{device}/{name}", here.values())
            person = people.create(name=name, face=face, seen_at=seen_at)
            holdings.create(device=device, person=person, chosen_at=chosen_at)


class Migration(migrations.Migration):
    dependencies = [("lobby", "0003_people")]
    operations = [migrations.RunPython(make_people)]
