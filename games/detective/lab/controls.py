"""The lab's controls: one world and one cast for whichever scene is chosen."""

from typing import Any, ClassVar

from django import forms

from cases.admin.scenes import choices
from cases.admin.scenes.action import DARE, USUAL_SONG, SizeField
from cases.admin.scenes.choices import Chips, FromCatalogue
from cases.admin.scenes.panel import Panel, PanelField
from cases.admin.scenes.places import PlanField, WorldPanel
from cases.admin.sound_field import SoundField
from cases.media.figures import specs
from cases.models.figures import Car
from cases.staging.scenes import Chase, Credits, Drive, Fight, Level, Town, World
from cases.staging.sound import SILENCE, Sound, finest
from common.frozen import Frozen
from games.detective.lab.playlist import Playlist, animal

PREFIX = "lab"
SCENES = {"walk": "Zu Fuß", "ride": "Im Auto", "chase": "Jagd", "fight": "Showdown", "drive": "Abspann"}
CREDITS = "Gedreht im 3D-Labor\nKein Wagen kam zu Schaden"


class LabChoices(Frozen):
    scene: str = "walk"
    world: World = Town().world
    level: Level = "mittel"
    hero: str = ""
    hero_model: int | None = None
    passenger: str = ""
    opponent: str = ""
    model: int | None = None
    size: float = Fight().size
    car: int | None = None
    song: Sound = ""
    with_chase: bool = False
    dare: bool = False
    rows: tuple[str, ...] = ()
    arena: tuple[str, ...] = ()


class LabForm(Panel):
    blank = LabChoices()
    only_if: ClassVar = {
        **dict.fromkeys(("level", "size", "with_chase", "arena"), ("scene", ("fight",))),
        **dict.fromkeys(("opponent", "model", "dare"), ("scene", ("chase", "fight"))),
        **dict.fromkeys(("passenger", "song"), ("scene", ("chase", "fight", "drive"))),
        "rows": ("scene", ("walk", "ride")),
    }

    scene = Chips("Szene", SCENES)
    world = PanelField(WorldPanel, label="")
    level = Chips("Stufe", choices.LEVELS)
    hero = FromCatalogue("Spielfigur", "Der Detektiv", choices.others)
    hero_model = FromCatalogue("Ihr Modell", "Ihr eigenes", choices.figures, by_id=True)
    opponent = FromCatalogue("Gegner", "Irgendwer", choices.others)
    model = FromCatalogue("Sein Modell", "Sein eigenes", choices.figures, by_id=True)
    car = FromCatalogue("Wagen", "Der aus deiner Garage", choices.cars, by_id=True)
    passenger = FromCatalogue("Beifahrer", "Niemand", choices.animals)
    size = SizeField()
    song = SoundField(label="Song", unset_label="Der übliche", speaker=False)
    with_chase = forms.BooleanField(label="Mit Jagd davor", required=False)
    dare = forms.BooleanField(label="Mit Mutprobe", required=False, help_text=DARE)
    rows = PlanField("Stadtplan")
    arena = PlanField("Arena", is_arena=True)

    def check(self, entered: dict[str, Any]) -> None:
        if entered["scene"] == "drive" and entered["song"] == SILENCE:
            self.add_error("song", "Ohne Song läuft kein Abspann: Er ist die Uhr.")
        if entered["opponent"] and entered["opponent"] == entered["hero"]:
            self.add_error("opponent", f"{entered['hero']} ist schon die Spielfigur.")


def fill(playlist: Playlist, data: Any, files: Any) -> None:
    chosen: LabChoices = LabForm(PREFIX, None, data, files).value_or_complaints()
    playlist.hero = animal(chosen.hero) or playlist.hero
    playlist.car = Car.objects.filter(pk=chosen.car or 0).first() or playlist.car
    chase = Chase(world=chosen.world, passenger=chosen.passenger, song=chosen.song, dare=chosen.dare)
    if chosen.scene in ("walk", "ride"):
        playlist.stroll(Town(rows=chosen.rows, world=chosen.world), by_car=chosen.scene == "ride")
    elif chosen.scene == "drive":
        drive = Drive(world=chosen.world, passenger=chosen.passenger)
        playlist.credits(Credits(kind="drive", song=finest(chosen.song, USUAL_SONG), text=CREDITS, drive=drive))
    else:
        opponent = playlist.villain(chosen.opponent, chosen.passenger)
        playlist.notes.clear()
        arena, prelude = Town(rows=chosen.arena, world=chosen.world), chase if chosen.with_chase else None
        fight = Fight(
            arena=arena, level=chosen.level, model=chosen.model, size=chosen.size, song=chosen.song, chase=prelude
        )
        if chosen.scene == "fight":
            playlist.showdown(fight, opponent)
        else:
            playlist.chase(chase, opponent)
            _recast(playlist.acts[0]["scene"]["fugitive"]["figure"], specs.animal(opponent, chosen.model))
    for act in playlist.acts:
        scene = act.get("scene", {})
        figure = (scene.get("hero") or scene["crew"][0])["figure"] if scene else act["town"]["detective"]
        _recast(figure, specs.animal(playlist.hero, chosen.hero_model))


def _recast(figure: specs.Spec, wanted: specs.Spec) -> None:
    """Only the lab lets every figure wear any upload."""
    figure["url"] = wanted["url"]
