"""Where a scene plays: its world, and the plan of a town or an arena."""

import json
from typing import Any, ClassVar

from django import forms
from django.forms.utils import flatatt
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cases.admin.scenes import choices
from cases.admin.scenes.choices import Chips, FromCatalogue
from cases.admin.scenes.panel import Panel, PanelField
from cases.media.figures import specs
from cases.models.figures import Model3D
from cases.models.towns import TownPlan
from cases.staging import scenes, towns
from cases.staging.scenes import Chase, Drive, Town, World

SLOTS = ("building1", "building2", "building3")
# No upload has this id. It holds an empty slot, because cells name buildings by their position.
VACANT = 0


class WorldPanel(Panel):
    blank = Town().world

    surface = Chips("Straßenbelag", choices.SURFACES)
    daytime = Chips("Tageszeit", choices.DAYTIMES)
    sky = Chips("Wetter", choices.SKIES)
    building1 = FromCatalogue("Baustein 1", "Keiner", choices.buildings, by_id=True)
    building2 = FromCatalogue("Baustein 2", "Keiner", choices.buildings, by_id=True)
    building3 = FromCatalogue("Baustein 3", "Keiner", choices.buildings, by_id=True)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        if not choices.buildings():
            for name in SLOTS:
                del self.fields[name]

    def spread(self, value: World) -> dict[str, Any]:
        return dict(value) | dict(zip(SLOTS, value.buildings, strict=False))

    def gather(self, entered: dict[str, Any]) -> Any:
        buildings = [entered.get(name, VACANT) for name in SLOTS]
        while buildings and buildings[-1] == VACANT:
            buildings.pop()
        return super().gather(entered | {"buildings": buildings})


class TrackPanel(WorldPanel):
    blank = Chase().world


class RoadPanel(WorldPanel):
    blank = Drive().world


class PlanInput(forms.Textarea):
    """The rows as text, which static/cases/admin/scenes/plan.js turns into a grid to paint on."""

    use_fieldset = True
    is_arena = False

    def id_for_label(self, id_: str) -> str:
        return ""

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        uploads = Model3D.objects.filter(kind=Model3D.Kind.BUILDING)
        setup = {
            "isArena": self.is_arena,
            "town": towns.STANDARD_TOWN,
            "arena": scenes.STANDARD_ARENA,
            "fewestStreets": scenes.FEWEST_ARENA_STREETS,
            "shortest": scenes.SHORTEST_SIDE,
            "longest": scenes.LONGEST_SIDE,
            "buildings": {model.pk: {"name": model.name, "url": model.file.url} for model in uploads},
            "garage": specs.world(World())["garage"],
        }
        context = {
            "name": name,
            "attrs": flatatt(self.build_attrs(self.attrs, attrs)),
            "text": value if isinstance(value, str) else "\n".join(value or ()),
            "setup": json.dumps(setup),
            "is_arena": self.is_arena,
            "planned": [(plan.name, plan.town.model_dump_json()) for plan in TownPlan.objects.all()],
        }
        return render_to_string("admin/cases/scenes/plan.html", context, using="django")


class PlanField(forms.Field):
    """Cleans into rows. None at all stand for the standard town or arena."""

    def __init__(self, label: str, *, is_arena: bool = False) -> None:
        widget = PlanInput()
        widget.is_arena = is_arena
        super().__init__(label=label, required=False, widget=widget)

    def to_python(self, value: Any) -> tuple[str, ...]:
        rows = tuple((value or "").split(maxsplit=scenes.LONGEST_SIDE))
        if problem := rows and towns.problem(rows):
            raise forms.ValidationError(problem)
        return rows


class TownPanel(Panel):
    blank = Town()
    rehearsal: ClassVar[Any] = ("town", "Stadt begehen")

    rows = PlanField("Stadtplan")
    world = PanelField(WorldPanel, label="")


class ChapterTownPanel(TownPanel):
    switch = "In einer 3D-Stadt spielen"


class ArenaPanel(TownPanel):
    rehearsal = None

    rows = PlanField("Arena", is_arena=True)
