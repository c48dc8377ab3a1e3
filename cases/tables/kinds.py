"""The three kinds of table and their columns."""

from dataclasses import dataclass
from typing import Literal

from cases.logic.world import STATS
from cases.models import Animal, City, Item, Place
from cases.models.catalogue import LIFE_FIELDS
from cases.script.lives import SUBJECTS

Entry = Animal | Place | Item
Value = str | int | None


@dataclass(frozen=True)
class Column:
    title: str
    field: str
    # A "remark" is a line that may be emptied.
    type: Literal["line", "remark", "text", "number", "stat", "picture"] = "line"
    aliases: tuple[str, ...] = ()
    # Only of numbers. The model knows how long a text may be.
    maximum: int = 0


@dataclass(frozen=True)
class Kind:
    model: type[Entry]
    # In the order of an export.
    columns: tuple[Column, ...]
    # The fields that say which entry a row means.
    key: tuple[str, ...] = ("name",)
    # Exported after the others, and only if some entry has filled one of them.
    further: tuple[Column, ...] = ()

    @property
    def plural(self) -> str:
        return str(self.model._meta.verbose_name_plural)

    @property
    def readable_columns(self) -> tuple[Column, ...]:
        return (*self.columns, *self.further, PICTURE)

    @property
    def key_columns(self) -> list[Column]:
        return [column for column in self.columns if column.field in self.key]

    def stored(self) -> list[Entry]:
        return list(Place.objects.select_related("city") if self.model is Place else self.model.objects.all())

    def snapshot(self, lock: bool = False) -> list[object]:
        """Quick to take and to compare."""
        tables = [model.objects.order_by("pk") for model in (City, self.model)]
        return [list((rows.select_for_update() if lock else rows).values_list()) for rows in tables]


PICTURE = Column("Bild", "picture", "picture")
OPINIONS = Column("Meinungen", "opinions", "text")
LIFE_ALIASES = {"food": ("Essen", "Lieblingsfutter"), "fear": ("Ängste",), "hobby": ("Hobbys",), "home": ("Wohnort",)}
ANIMALS = Kind(
    Animal,
    (
        Column("Nummer", "number", "number", ("Nr",), maximum=999_999_999),
        Column("Name", "name"),
        Column("Tierart", "species", aliases=("Art",)),
        Column("Alter", "age", "number", maximum=32_767),
        *(
            Column(title, field, "stat", ("Kriminalität",) if field == "criminality" else (), maximum=10)
            for field, title in STATS.items()
        ),
        Column("Charakter", "character", "text"),
    ),
    further=(
        *(Column(SUBJECTS[key], field, "remark", LIFE_ALIASES.get(key, ())) for key, field in LIFE_FIELDS.items()),
        OPINIONS,
    ),
)
PLACES = Kind(
    Place,
    (
        Column("Stadt", "city"),
        Column("Location", "name", aliases=("Ort", "Schauplatz", "Name")),
        Column("Atmosphäre", "atmosphere", "text"),
    ),
    key=("city", "name"),
)
ITEMS = Kind(
    Item,
    (Column("Name", "name", aliases=("Ding", "Gegenstand")), Column("Beschreibung", "description", "text")),
)
KINDS = {"animals": ANIMALS, "places": PLACES, "items": ITEMS}
