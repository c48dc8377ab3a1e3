"""What happens in a scene: the chase, the showdown and the credits."""

from typing import Any, ClassVar

from django import forms

from cases.admin.editors.sections import Text
from cases.admin.scenes import choices
from cases.admin.scenes.choices import Chips, FromCatalogue
from cases.admin.scenes.panel import Panel, PanelField
from cases.admin.scenes.places import ArenaPanel, RoadPanel, TrackPanel
from cases.admin.sound_field import SoundField
from cases.models import Animal
from cases.staging.scenes import Chase, Credits, Drive, Fight
from cases.staging.sound import UNSET

SMALLEST, LARGEST = 0.6, 2.5
USUAL_SONG = "tune:credits"
CLOCK = "Der Abspann endet mit seinem letzten Ton. Ohne Song läuft keiner."
DARE = "Ein kurzer Comic mit zwei langen Cognacflaschen vor der Jagd. Eine kindgerechte Saga zeigt ihn nie."


class SizeField(forms.FloatField):
    def __init__(self) -> None:
        between = "Die Größe liegt zwischen 0,6 und 2,5."
        super().__init__(
            label="Größe des Gegners",
            min_value=SMALLEST,
            max_value=LARGEST,
            required=False,
            widget=forms.NumberInput({"step": "0.05"}),
            help_text="Von 0,6 bis 2,5. Bei 1 ist er so groß wie sonst.",
            error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), between),
        )


class CrewPanel(Panel):
    driver = FromCatalogue("Am Steuer", "Der Detektiv", choices.animals)
    passenger = FromCatalogue("Daneben", "Niemand", choices.animals)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        # Or the list would show its first entry, and saving would change the choice unasked.
        for name in ("driver", "passenger", "fugitive"):
            field, chosen = self.fields.get(name), self[name].value() if name in self.fields else ""
            if isinstance(field, FromCatalogue) and chosen and not field.valid_value(chosen):
                field.widget.choices = [*field.widget.choices, (chosen, f"{chosen} (gibt es nicht mehr)")]

    def check(self, entered: dict[str, Any]) -> None:
        detective = Animal.objects.filter(part=Animal.Part.DETECTIVE).values_list("name", flat=True)
        driver, passenger = entered["driver"] or detective.first(), entered["passenger"]
        if passenger == driver:
            self.add_error("passenger", f"{driver} sitzt schon am Steuer. Wähle ein anderes Tier oder „Niemand“.")
        if (fugitive := entered.get("fugitive")) and fugitive in (driver, passenger):
            self.add_error("fugitive", f"{fugitive} kann nicht zugleich fliehen und verfolgen.")


class ChasePanel(CrewPanel):
    blank = Chase()
    rehearsal: ClassVar[Any] = ("chase", "Jagd proben")
    field_order = ("fugitive",)

    fugitive = FromCatalogue("Wer flieht?", "Bitte wählen", choices.others)
    world = PanelField(TrackPanel, label="")
    statement = Text("Statement nach dem Fang", 600, help_text="Leer heißt: ein trotziger Satz, der nichts verrät.")
    song = SoundField(label="Song zur Jagd", unset_label="Der übliche", speaker=False)
    dare = forms.BooleanField(label="Mit Mutprobe", required=False, help_text=DARE)


class PreludePanel(ChasePanel):
    """The chase before a showdown, in which the opponent flees."""

    switch = "Davor eine Verfolgungsjagd, mit dem Gegner im Fluchtwagen"
    rehearsal = None

    fugitive = None  # type: ignore[assignment]


class FightPanel(Panel):
    blank = Fight()
    switch = "Arena, Gegner und Jagd selbst einrichten"
    rehearsal = ("fight", "Showdown proben")

    arena = PanelField(ArenaPanel, label="")
    level = Chips("Stufe", choices.LEVELS, "Wer zweimal verliert, darf es eine Stufe sanfter versuchen.")
    model = FromCatalogue("Modell des Gegners", "Sein eigenes", choices.figures, by_id=True)
    size = SizeField()
    song = SoundField(label="Song zum Kampf", unset_label="Der übliche", speaker=False)
    last_words = Text("Sein letztes Wort", 600, help_text="Nach dem Kampf. Leer heißt: Er lobt seinen eigenen Plan.")
    chase = PanelField(PreludePanel, label="")


class DrivePanel(CrewPanel):
    blank = Drive()

    car = FromCatalogue("Wagen", "Der aus der Garage des Spielers", choices.cars, by_id=True)
    world = PanelField(RoadPanel, label="")


class CreditsPanel(Panel):
    blank = Credits()
    rehearsal = ("credits", "Abspann proben")
    only_if: ClassVar = dict.fromkeys(("song", "text"), ("kind", ("roll", "drive"))) | {"drive": ("kind", ("drive",))}

    kind = Chips("Art", choices.CREDITS)
    song = SoundField(label="Song", unset_label="Keiner", speaker=False, help_text=CLOCK)
    text = Text("Text", 4000, rows=4, help_text="Dank, Widmung, Mitwirkende: eine Zeile je Eintrag.")
    drive = PanelField(DrivePanel, label="")

    def spread(self, value: Credits) -> dict[str, Any]:
        """Preselects a song, since credits without one do not run."""
        return dict(value) | ({"song": value.song or USUAL_SONG} if value.kind == "none" else {})

    def gather(self, entered: dict[str, Any]) -> Any:
        is_untouched = (entered["kind"], entered["song"]) == ("none", USUAL_SONG)
        return super().gather(entered | ({"song": UNSET} if is_untouched else {}))
