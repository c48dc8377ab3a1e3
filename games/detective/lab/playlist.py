"""What static/detective/lab/theatre.js plays: a list of acts, staged as in the game."""

from dataclasses import dataclass, field
from itertools import cycle
from typing import Any
from urllib.parse import quote

from django.template.loader import render_to_string

from cases.logic.case import SPOTS
from cases.logic.world import Character, Location
from cases.media.art import animals, scenery
from cases.media.figures import skins, specs
from cases.media.recordings import sounds
from cases.models import Animal
from cases.models.figures import Car
from cases.sagas.logic.stock import Stock
from cases.staging.scenes import Chase, Credits, Fight, Town
from cases.staging.towns import town_or_standard
from common import seeds
from games.detective.rules.shows import Roll
from games.detective.sagas import action_scenes
from games.detective.solo import screens, town_3d

Act = dict[str, Any]

LAST = "Probe beenden"
# For a catalogue that has nobody, or nowhere, left.
NOBODY = Character(name="Der Unbekannte", species="Fuchs")
NOWHERE = (Location(name="Marktplatz", where="auf dem Marktplatz"),)
MOST_PLACES = 4


@dataclass
class Playlist:
    """`hero` stands in for the detective, and `notes` say where the rehearsal differs from the game."""

    stock: Stock
    hero: Character
    car: Car | None = None
    maturity: str = "jugendlich"
    acts: list[Act] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def villain(self, name: str, *busy: str) -> Character:
        """One that is left to chance is never looked up: the curator may want to guess along."""
        if named := animal(name):
            return named
        taken = {self.hero.name, *busy}
        stand_in = next((who for who in self.stock.suspects.values() if who.name not in taken), NOBODY)
        self.notes.append(f"Noch kein Gegner gewählt: {stand_in.name} springt ein.")
        return stand_in

    def stroll(self, town: Town, *, by_car: bool = False) -> None:
        """With some places and animals of the catalogue, where a chapter has its own."""
        city, places = next(((name, some) for name, some in self.stock.cities.items() if some), ("", NOWHERE))
        places = places[:MOST_PLACES]
        others = [who for who in self.stock.suspects.values() if who.name != self.hero.name]
        about = list(zip(cycle(places), others[: len(places) + 1]))
        plan = {
            "town": specs.town(town_or_standard(town)),
            "detective": specs.animal(self.hero),
            "car": specs.car(self.car),
            "places": [_site(place, city, [who for at, who in about if at is place]) for place in places],
        }
        self.acts.append({"town": plan, "byCar": by_car})

    def chase(self, plan: Chase, fugitive: Character, before: Fight | None = None) -> None:
        crew = map(animal, (plan.driver, plan.passenger))
        driver, passenger = (None if who and who.name == fugitive.name else who for who in crew)
        scene = action_scenes.chase(
            plan,
            driver=driver or self.hero,
            passenger=passenger,
            fugitive=fugitive,
            car=self.car,
            maturity=self.maturity,
            seed=seeds.source("scene").getrandbits(32),
            before=before,
        )
        if plan.dare and not scene.spec["dare"]:
            self.notes.append("Die Mutprobe fällt aus: Eine kindgerechte Saga zeigt sie nie.")
        _conceal(scene.spec["fugitive"], fugitive)
        self.acts.append({"scene": scene.spec, "onward": "Zum Showdown ›" if before else LAST})

    def showdown(self, plan: Fight, opponent: Character) -> None:
        if plan.chase:
            self.chase(plan.chase, opponent, before=plan)
        scene = action_scenes.fight(plan, hero=self.hero, opponent=opponent, seed=seeds.source("scene").getrandbits(32))
        _conceal(scene.spec["opponent"], opponent)
        self.acts.append({"scene": scene.spec, "onward": LAST})

    def credits(self, plan: Credits, title: str = "", cast: tuple[Character, ...] = ()) -> None:
        driver, passenger = animal(plan.drive.driver) or self.hero, animal(plan.drive.passenger)
        if plan.kind == "drive" and (
            scene := action_scenes.drive(plan, driver=driver, passenger=passenger, car=self.car)
        ):
            self.acts.append({"scene": scene.spec, "onward": LAST})
        elif plan.kind == "roll":
            context = {
                "show": Roll(title, plan.text, [self.hero, *cast], sounds.playable(plan.song)),
                "art": {"animal": _portrait},
                "detective": self.hero,
                "screen_key": "roll",
                "onward": screens.does("onward"),
                "onward_label": LAST,
            }
            self.acts.append({"html": render_to_string("detective/saga/show.html", context)})


def animal(name: str) -> Character | None:
    found = Animal.objects.filter(name=name).first()
    return found.copy() if found else None


def _site(place: Location, city: str, present: list[Character]) -> specs.Spec:
    return {
        "name": place.name,
        "picture": scenery.scene_url(place, city),
        "props": [town_3d.prop(place, spot) for spot in range(SPOTS)],
        "animals": [specs.animal(who) | {"isSuspect": True} for who in present],
    }


def _inline(svg: str) -> str:
    return f"data:image/svg+xml,{quote(svg)}"


def _portrait(who: Character, mood: Any = "neutral", crop: animals.Crop = "figure") -> str:
    return who.picture or _inline(animals.draw(who.species, who.name, mood, crop))


def _conceal(actor: dict[str, Any], who: Character) -> None:
    """A drawing's address holds the animal's name, which a proxy would log. So the drawings travel in the answer."""
    actor["head"] = _portrait(who, crop="head")
    actor["portraits"] = {mood: _portrait(who, mood) for mood in actor["portraits"]}
    actor["figure"]["skin"] = _inline(skins.draw(who.species, who.name))
