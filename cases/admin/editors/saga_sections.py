"""The sections of the saga editor, except those for the cast."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, get_args

from django import forms
from django.core.files import File
from django.core.files.storage import default_storage

from cases.admin import scene_fields
from cases.admin.editors.sections import CHANCE, Name, Pick, Section, Text, Visit, When
from cases.admin.narration_field import NarrationField
from cases.admin.sound_field import SoundField
from cases.admin.story_object_fields import DrawingField, OwnPictureField
from cases.catalogue import wares
from cases.logic import variety
from cases.logic.kit import Kit, fill
from cases.logic.world import MIN_PLACES, Difficulty, StoryObject, Tone
from cases.media.pictures.storage import name_for
from cases.models.recordings import Narration
from cases.models.sagas import Saga
from cases.sagas.logic import story_objects
from cases.sagas.logic.plan import FINALE_KINDS, Assembly, Chapter, Finale, Maturity, Part, Plan, Possession
from cases.sagas.logic.story import built_in_stories
from cases.staging import towns
from cases.staging.scenes import FEWEST_ARENA_STREETS, Credits, Fight

OWN_TEXT = "Leer heißt: Der Erzähler nimmt den Text der Geschichte."
VERBATIM = (
    "Steht wörtlich in der Auflösung. Schreib es ohne Namen, etwa „Schuld war das Heimweh.“ "
    "Leer heißt: ein Grund, der zum Tier passt."
)
MOST_GUESTS = 3


def _titles(kits: Mapping[str, Kit]) -> list[tuple[str, str]]:
    return sorted(((key, fill(kit.title, stadt="…")) for key, kit in kits.items()), key=lambda choice: choice[1])


def _levels(label: str, kind: Any, help_text: str) -> forms.ChoiceField:
    choices = [(value, value.capitalize()) for value in get_args(kind)]
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect, help_text=help_text)


def arena_fact(fight: Fight | None) -> str:
    return scene_fields.summary(fight) if fight and fight.arena.rows else "Noch keine Arena gebaut"


def arena_remarks(fight: Fight | None) -> Iterator[str]:
    if fight and fight.arena.rows and not towns.is_arena(fight.arena.rows):
        yield (
            f"Die Arena hat weniger als {FEWEST_ARENA_STREETS} zusammenhängende Straßenfelder. "
            "Gekämpft wird deshalb auf dem Standardkampfplatz."
        )


class StorySection(Section):
    title = "Die Saga"
    sealed = ("theme", "mastermind", "twist", "host", "demon", "transformation")
    only_if = {
        "mastermind": When("host", ("",)),
        "twist": When("host", ("",)),
        "demon": When("host"),
        "transformation": When("host"),
    }

    name = Name("Nur der Name ist Pflicht.")
    story = Pick("Rahmengeschichte", "Irgendeine", "„Irgendeine“ wird ausgelost, mit Claude-Schlüssel neu geschrieben.")
    blurb = Text("Klappentext", 2000, help_text="Steht im Vorspann.")
    theme = Text("Überthema", 2000, help_text="Worum es geht. Ohne Claude-Schlüssel steht es nur im Vorspann.")
    mastermind = Pick("Drahtzieher", CHANCE, "Mit „Zufall“ kannst du selbst mitraten.")
    twist = forms.BooleanField(
        label="Twist", required=False, help_text="Der Drahtzieher zeigt sich erst im Finale. Geht nicht vor Gericht."
    )
    host = Pick("Besessenheit: Wirt", "Niemand ist besessen", "Vor dem Finale bricht aus ihm der Drahtzieher hervor.")
    demon = Pick("Dämonenform", "Bitte wählen", "Lege sie unter „Tiere“ an, ohne den Haken bei „spielt mit“.")
    transformation = SoundField(label="Ton der Verwandlung", unset_label="Der übliche")
    song = SoundField(label="Titelsong", unset_label="Der übliche", speaker=False)
    opening = NarrationField(label="Erzähler: Auftakt", rows=3, help_text=OWN_TEXT)
    is_active = forms.BooleanField(
        label="Einzeln spielbar",
        required=False,
        help_text="Im Arc spielt sie immer mit. Verrät sie dessen Culprit, geht es einzeln erst, wenn sie dran ist.",
    )

    def __init__(self, visit: Visit, saga: Saga, plan: Plan, opening: Narration | None) -> None:
        possession = plan.possession or Possession(host="", demon="")
        own = {"name": saga.name, "blurb": saga.blurb, "is_active": saga.is_active}
        possessed = {"host": possession.host, "demon": possession.demon, "transformation": possession.sound}
        super().__init__(visit, "saga", **dict(plan), **own, **possessed, opening=opening)
        stories = {key: story.thread for key, story in built_in_stories().items()}
        self.offer("story", _titles(stories), "Eine, die es nicht mehr gibt")
        for name in ("mastermind", "host", "demon"):
            self.offer(name, visit.animals(visit.stock.suspects))

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("host") and self.cleaned_data.get("demon") == "":
            self.add_error("demon", "Wähle die Gestalt, die aus dem Wirt hervorbricht.")
        return super().clean()

    def choices(self) -> dict[str, Any]:
        values = self.values
        chosen = {name: values[name] for name in ("story", "theme", "song", "mastermind", "twist")}
        if not (values["host"] and values["demon"]):
            return chosen | {"possession": None}
        possession = Possession(host=values["host"], demon=values["demon"], sound=values["transformation"])
        mastermind = values["mastermind"] if values["mastermind"] == possession.demon else ""
        return chosen | {"possession": possession, "mastermind": mastermind, "twist": False}

    def facts(self) -> Iterable[Any]:
        yield self.values["name"] or "Noch ohne Namen"
        yield self.chosen("story") != self.values["name"] and self.chosen("story")
        # With no name, so that opening a saga to have it spoken does not spoil its end.
        yield self.seen("mastermind") and "Drahtzieher gewählt"
        yield self.seen("twist") and "mit Twist"
        yield self.seen("host") and "mit Besessenheit"


class StoredPicture(NamedTuple):
    """As a picture field expects its initial value."""

    url: str


class PartSection(Section):
    city = Pick("Stadt", CHANCE)
    motive = Text("Motiv des Täters", 600, help_text=VERBATIM)
    narration = NarrationField(label="Erzähler davor", rows=3, help_text=OWN_TEXT)
    music = SoundField(label="Hintergrundmusik", unset_label="Wie in den Spieleinstellungen", speaker=False)
    gift = Pick("Geschenk fürs Lösen", "Keines")
    drawing = DrawingField("Zeigt, worum es geht. Sie ändert die Geschichte nicht, wähle sie also am besten danach.")
    picture = OwnPictureField()
    town = scene_fields.TownField(label="3D-Stadt")

    def __init__(self, visit: Visit, prefix: str, part: Part, **more: Any) -> None:
        shown = part.story_object
        stored = StoredPicture(shown.picture) if shown and shown.picture else None
        more |= {"drawing": story_objects.drawing_chosen(shown), "picture": stored}
        super().__init__(visit, prefix, **dict(part) | more)
        self.offer("city", [(name, name) for name, places in visit.stock.cities.items() if len(places) >= MIN_PLACES])
        self.offer("gift", wares.choices(), "Etwas, das nicht mehr im Laden steht")

    def choices(self, kind: type[Part]) -> dict[str, Any]:
        return {name: self.values[name] for name in kind.model_fields} | {"story_object": self._story_object()}

    def _story_object(self) -> StoryObject | None:
        picture = self.values["picture"]
        url = default_storage.url(name_for(picture)) if isinstance(picture, File) else picture.url if picture else ""
        return story_objects.chosen(self.values["drawing"], url)

    def store_upload(self) -> None:
        """The plan already has its address."""
        if isinstance(picture := self.values["picture"], File):
            default_storage.save(name_for(picture), picture)

    def extras(self) -> Iterable[Any]:
        words = {"motive": "mit Motiv", "gift": "mit Geschenk", "picture": "mit Bild", "town": "in 3D"}
        return [self.chosen("drawing") and "Zeichnung gewählt", *(self.seen(name) and words[name] for name in words)]

    def remarks(self) -> Iterator[str]:
        if self.values["gift"] and not wares.find(self.values["gift"]):
            yield "Das Geschenk steht nicht mehr im Laden. Die Übergabe fällt aus."


class ChapterSection(PartSection):
    title = "Kapitel"
    sealed = ("culprit", "motive", "gap", "chair", "guests", "opening", "chase")
    only_if = dict.fromkeys(("chair", "guests", "opening"), When("gap", ("assembly",))) | {
        "chase": When("gap", ("chase",))
    }
    field_order = ("city", "kit", "kind", "culprit")

    kit = Pick("Geschichte", "Irgendeine")
    kind = Pick(
        "Rätselart",
        CHANCE,
        "Der Zufall wechselt von Kapitel zu Kapitel ab. Passt deine Wahl nicht zum Kapitel der Rahmengeschichte, "
        "springt eine andere Geschichte ein.",
    )
    culprit = Pick("Täter", CHANCE)
    gap = forms.ChoiceField(
        label="Zwischen diesem und dem nächsten Kapitel",
        required=False,
        choices=[("", "Nichts"), ("assembly", "Versammlung"), ("chase", "Verfolgungsjagd")],
        widget=forms.RadioSelect,
    )
    chair = Pick("Vorsitz", "Der Richter")
    guests = forms.MultipleChoiceField(
        label="Gäste",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Bis zu drei. Die Verdächtigen des Kapitels kommen von selbst.",
    )
    opening = Text("Erste Worte des Vorsitzes", 600)
    chase = scene_fields.ChaseField(label="Verfolgungsjagd")

    def __init__(self, visit: Visit, origin: int | str, chapter: Chapter, narration: Narration | None) -> None:
        """`origin` is its number in the stored plan, or a higher one for a chapter that is new."""
        gap = "assembly" if chapter.assembly else "chase" if chapter.chase else ""
        more = dict(chapter.assembly or Assembly()) | {"gap": gap, "narration": narration}
        super().__init__(visit, f"chapter-{origin}", chapter, **more)
        self.origin, self.is_last = origin, False
        self.offer("kit", _titles(visit.stock.kits), "Eine, die es nicht mehr gibt")
        self.offer("kind", [(key, kind.title) for key, kind in variety.playable_kinds().items()])
        self.offer("culprit", visit.animals(visit.stock.suspects))
        for name in ("chair", "guests"):
            self.offer(name, visit.animals(sorted(visit.stock.animals)))

    def clean_guests(self) -> tuple[str, ...]:
        if len(guests := self.cleaned_data["guests"]) > MOST_GUESTS:
            raise forms.ValidationError("Am Rand ist nur Platz für drei Gäste.")
        return tuple(name for name in dict.fromkeys([*self.initial["guests"], *guests]) if name in guests)

    def clean(self) -> dict[str, Any]:
        if self.is_last:
            # The finale follows with no gap, and the page shows none.
            self.cleaned_data["gap"] = ""
        return super().clean()

    def chapter(self) -> Chapter:
        gap = self.values["gap"]
        assembly = Assembly(**{name: self.values[name] for name in Assembly.model_fields})
        chase = self.values["chase"] if gap == "chase" else None
        return Chapter(**self.choices(Chapter) | {"assembly": assembly if gap == "assembly" else None, "chase": chase})

    def facts(self) -> Iterable[Any]:
        culprit, gap = self.seen("culprit"), self.chosen("gap")
        facts = [self.chosen("city"), self.chosen("kit"), self.chosen("kind"), culprit and f"Täter: {culprit}"]
        facts += [*self.extras(), gap and f"danach {gap}"]
        return facts if any(facts) or not self.visit.may_open else ["Alles wird ausgelost"]


class ToneSection(Section):
    title = "Ton und Publikum"

    tone = _levels("Erzählton", Tone, "Wie der Erzähler und die Tiere reden.")
    maturity = _levels("Reifegrad", Maturity, "Wie unheimlich es werden darf. Kein Tier stirbt, auf keiner Stufe.")
    difficulty = _levels("Schwierigkeit", Difficulty, "Auf „Leicht“ hilft das Notizbuch beim Ausschließen.")

    def facts(self) -> Iterable[Any]:
        return f"Ton: {self.values['tone']}", f"Reifegrad: {self.values['maturity']}", self.values["difficulty"]


class FinaleSection(PartSection):
    title = "Finale"
    sealed = ("motive", "defendant", "fight", "epilogue")
    only_if = {"defendant": When("kind", ("verteidigung",)), "fight": When("kind", ("showdown", "flucht"))}
    spoilers = ("epilogue",)
    field_order = ("kind", "defendant")

    kind = forms.ChoiceField(
        label="Art des Finales",
        choices=FINALE_KINDS.items(),
        widget=forms.RadioSelect,
        help_text="Klassisch endet mit einer Beschuldigung, der Gerichtssaal vor Öhö. Beim Showdown folgt ein Kampf, "
        "bei Gericht & Flucht auf das Urteil eine Jagd und ein Kampf.",
    )
    defendant = Pick("Zu Unrecht angeklagt", CHANCE)
    motive = Text("Motiv des Drahtziehers", 600, help_text=VERBATIM)
    fight = scene_fields.FightField(label="Showdown")
    epilogue = NarrationField(label="Erzähler: Epilog", rows=3, help_text=OWN_TEXT)

    def __init__(self, visit: Visit, finale: Finale, narration: Narration | None, epilogue: Narration | None) -> None:
        super().__init__(visit, "finale", finale, narration=narration, epilogue=epilogue)
        self.offer("defendant", visit.animals(visit.stock.suspects))

    def finale(self) -> Finale:
        idle = {name for name, when in self.only_if.items() if not when.holds(self.values)}
        return Finale(**{name: value for name, value in self.choices(Finale).items() if name not in idle})

    def facts(self) -> Iterable[Any]:
        fights = "fight" in self.fields and self.finale().showdown
        return self.chosen("kind"), self.chosen("city"), *self.extras(), fights and arena_fact(self.seen("fight"))

    def remarks(self) -> Iterator[str]:
        yield from super().remarks()
        yield from arena_remarks(self.seen("fight"))


class CreditsSection(Section):
    title = "Abspann"
    sealed = ("credits",)

    credits = scene_fields.CreditsField(label="Abspann")

    def __init__(self, visit: Visit, credits: Credits) -> None:
        super().__init__(visit, "credits", credits=credits)

    def facts(self) -> Iterable[Any]:
        return [self.seen("credits") and scene_fields.summary(self.values["credits"])]
