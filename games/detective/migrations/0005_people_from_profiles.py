"""A profile goes to the person of its name on its device, or becomes one. High scores have their people by now."""

import re
from typing import Any

from django.db import migrations
from django.utils import timezone

from lobby.rules import faces, names

UNASKED = re.compile(r"Spürnase( \d+)?")


def link_profiles(apps: Any, schema_editor: Any) -> None:
    people, holdings = apps.get_model("lobby", "Person").objects, apps.get_model("lobby", "Holding").objects
    by_device: dict[str, list[Any]] = {}
    for profile in apps.get_model("detective", "Profile").objects.order_by("-chosen_at"):
        by_device.setdefault(profile.device, []).append(profile)
    for device, profiles in by_device.items():
        free = list(people.filter(holdings__device=device))
        taken = [one.face for one in free]
        for profile in profiles:
            person = next((one for one in free if names.key(one.name) == names.key(profile.name)), None)
            # With a second name or profile on the device, there is no telling whose the unasked one is.
            if profile.name == "Spürnase" and len(profiles) == len(free) == 1:
                person = free[0]
            if person:
                free.remove(person)
                person.seen_at = max(person.seen_at, profile.chosen_at)
            else:
                taken.append(faces.unasked(f"{device}/{profile.name}", taken))
                has_name = not UNASKED.fullmatch(profile.name)
                person = people.model(name=profile.name, has_name=has_name, face=taken[-1], seen_at=profile.chosen_at)
            person.move_code, person.move_code_until = profile.move_code, profile.move_code_until
            person.save()
            # Whoever was playing still is, or their stars would seem to be gone.
            chosen_at = timezone.now() if profile is profiles[0] else profile.chosen_at
            holdings.update_or_create(device=device, person=person, defaults={"chosen_at": chosen_at})
            profile.person = person
            profile.save(update_fields=["person"])


class Migration(migrations.Migration):
    dependencies = [("detective", "0004_profile_person"), ("arcade", "0003_people_from_high_scores")]
    operations = [
        migrations.RunPython(link_profiles),
    ]
