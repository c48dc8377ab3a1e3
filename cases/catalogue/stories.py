"""The catalogue's stories as kits, by their keys."""

from collections.abc import Mapping

from django.db import transaction

from cases.logic.kinds import all_kinds
from cases.logic.kit import Kit, built_in_kits, fill
from cases.logic.own_stories import kit_making
from cases.logic.own_stories.words import BLANKS
from cases.logic.spec import Impossible
from cases.models.stories import OWN, Story

ALL_PAUSED = "Alle Geschichten pausieren. Lass in der Verwaltung unter „Geschichten“ mindestens eine mitspielen."
GONE = "Die gewählte Geschichte gibt es nicht mehr."
COPY = " (Kopie)"


def own() -> dict[str, Kit]:
    return {story.key: kit for story in Story.own().order_by("key") if (kit := story.kit())}


def paused() -> frozenset[str]:
    return frozenset(Story.objects.filter(is_active=False).values_list("key", flat=True))


def playing() -> dict[str, Kit]:
    """Those that chance may take."""
    resting = paused()
    return {key: kit for key, kit in (built_in_kits() | own()).items() if key not in resting}


def playing_as(kind: str) -> dict[str, Kit]:
    """At least one."""
    if not (kits := playing()):
        raise Impossible(ALL_PAUSED)
    puzzle = all_kinds()[kind]
    if not (serving := {key: kit for key, kit in kits.items() if puzzle.is_served_by(kit)}):
        raise Impossible(
            f"Für die Rätselart „{puzzle.title}“ spielt keine Geschichte mit. "
            "Wähle eine andere Art, oder lass in der Verwaltung unter „Geschichten“ weitere mitspielen."
        )
    return serving


def kinds_served(kits: Mapping[str, Kit]) -> list[str]:
    return [key for key, kind in all_kinds().items() if any(map(kind.is_served_by, kits.values()))]


def chosen(key: str) -> Kit:
    """Also one that is paused, since somebody asks for it."""
    story = Story.own().filter(key=key).first()
    if not (kit := story.kit() if story else built_in_kits().get(key)):
        raise Impossible(GONE)
    return kit


def choices() -> list[tuple[str, list[tuple[str, str]]]]:
    """For a select, the own ones first."""
    groups = {"Eigene": own(), "Eingebaute": built_in_kits()}
    return [
        (label, sorted(((key, fill(kit.title, stadt="…")) for key, kit in kits.items()), key=lambda one: one[1]))
        for label, kits in groups.items()
        if kits
    ]


@transaction.atomic
def list_built_in() -> None:
    """Brings their rows in line with the files. A pause stays."""
    rows = Story.objects.exclude(key__startswith=OWN)
    titles = dict(rows.values_list("key", "name"))
    rows.filter(key__in=titles.keys() - built_in_kits().keys()).delete()
    for key, kit in built_in_kits().items():
        if titles.get(key) != kit.title:
            Story.objects.update_or_create(key=key, defaults={"name": kit.title})


def copy(story: Story) -> Story:
    """It is paused, so that chance does not tell the same story twice."""
    name = story.name[: BLANKS["name"].longest - len(COPY)] + COPY
    if story.is_own:
        fields = story.typed | {"basis": story.basis, "drawing": story.drawing, "picture": story.picture.name or ""}
    else:
        kit = chosen(story.key)
        fields = kit_making.words_of(kit) | {"basis": story.key, "drawing": kit.drawing}
    return Story.objects.create(**fields | {"name": name}, is_active=False)
