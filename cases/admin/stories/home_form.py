"""From a story to a campaign in the family's own rooms, with their cuddly toys as suspects."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import transaction

from cases.admin.catalogue_fields import PictureField
from cases.catalogue import stories
from cases.catalogue.where import suggest_where
from cases.jobs import campaigns, runner
from cases.logic.kinds import all_kinds
from cases.logic.own_stories import tidying
from cases.logic.world import MAX_SUSPECTS, MIN_PLACES, MIN_SUSPECTS
from cases.media.pictures.reading import ANIMAL_SIZE, BadPicture, read_picture
from cases.media.pictures.sticker import Crop, cut_sticker
from cases.media.pictures.storage import as_webp
from cases.models import Animal, Campaign, City, Place
from cases.models.sealed import DIFFICULTIES
from cases.models.stories import Story
from cases.names import name_key

ANY_SPECIES = "Kuscheltier"
HOME = "Unsere Wohnung"
LONGEST_ROOM, MOST_ROOMS, ROWS_SHOWN = 60, 12, 4
ROWS = range(1, MAX_SUSPECTS + 1)


def _label(typed: str) -> str:
    return tidying.capitalised(tidying.line(typed).strip(" .,;"))


class LabelField(forms.CharField):
    def __init__(self, label: str, longest: int, **options: Any) -> None:
        super().__init__(label=label, max_length=longest, required=False, **options)
        del self.widget.attrs["maxlength"]

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        if typed and not _label(typed):
            raise ValidationError("Schreib es mit Buchstaben.")
        return _label(typed)


class StickerField(PictureField):
    def _converted(self, upload: Any) -> Any:
        try:
            return as_webp(cut_sticker(read_picture(upload), Crop()), self.size)
        except BadPicture as error:
            raise ValidationError(str(error)) from None


class HomeForm(forms.Form):
    """It adds to the catalogue, and changes no entry that is there."""

    rooms = forms.CharField(
        label="Eure Zimmer",
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text="Eins pro Zeile, mindestens drei. Das erste ist der Tatort. Zum Beispiel: Küche, Flur, Im Bett",
    )
    home = LabelField("Wie heißt das Ganze?", 60, initial=HOME, help_text="So steht es später unter „Städte“.")
    difficulty = forms.ChoiceField(label="Schwierigkeit", choices=DIFFICULTIES, initial="leicht")
    is_active = forms.BooleanField(
        label="Den Fall im Spiel unter „Kampagnen“ zeigen",
        required=False,
        initial=True,
        help_text="Dort sehen ihn alle, die auf diesem Server spielen. Probespielen geht auch ohne.",
    )
    is_shared = forms.BooleanField(
        label="Neue Zimmer und Kuscheltiere auch in ausgelosten Fällen mitspielen lassen",
        required=False,
        help_text="Ohne Haken kommen sie nur vor, wo du sie auswählst.",
    )

    def __init__(self, story: Story, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, initial=_as_last_time(story), label_suffix="")
        self.story, kit = story, stories.chosen(story.key)
        self.animals = {name_key(animal.name): animal for animal in Animal.objects.all()}
        kinds = [kind for kind in all_kinds().values() if kind.is_served_by(kit)]
        offered = [(kind.key, f"{kind.title} ({kind.sizes[0]} bis {kind.sizes[-1]} Verdächtige)") for kind in kinds]
        self.fields["kind"] = forms.ChoiceField(
            label="Rätselart", choices=offered, help_text="In „Alibis“ kommen deine Zeiten und Sammlungen vor."
        )
        for row in ROWS:
            self.fields[f"name_{row}"] = LabelField("Name", 40)
            self.fields[f"species_{row}"] = LabelField("Tierart", 40)
            self.fields[f"photo_{row}"] = StickerField(ANIMAL_SIZE, "", "Foto")

    def toys(self) -> list[tuple[int, list[forms.BoundField]]]:
        return [(row, [self[f"{part}_{row}"] for part in ("name", "species", "photo")]) for row in ROWS]

    def has_many_toys(self) -> bool:
        return any(field.value() for _, fields in self.toys()[ROWS_SHOWN:] for field in fields)

    def clean_rooms(self) -> list[str]:
        typed = tidying.lines(self.cleaned_data["rooms"].replace(",", "\n"))
        rooms = list({name_key(room): room for room in map(_label, typed) if room}.values())
        if rooms and not MIN_PLACES <= len(rooms) <= MOST_ROOMS:
            raise ValidationError(
                f"Nenne {MIN_PLACES} bis {MOST_ROOMS} verschiedene Zimmer oder Ecken, nicht {len(rooms)}."
            )
        if long := next((room for room in rooms if len(room) > LONGEST_ROOM), ""):
            raise ValidationError(f"„{long[:30]}…“ ist zu lang. Platz ist für {LONGEST_ROOM} Zeichen.")
        return rooms

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        names: list[str] = []
        for row in ROWS:
            if problem := self._problem_of_toy(row, names):
                self.add_error(f"name_{row}", problem)
            names += [name_key(name)] if (name := self[f"name_{row}"].value()) and name.strip() else []
        sizes = all_kinds()[data["kind"]].sizes if "kind" in data else range(MIN_SUSPECTS, MAX_SUSPECTS + 1)
        if 0 < len(names) < MIN_SUSPECTS:
            self.add_error(
                None, f"Ein Fall braucht mindestens {MIN_SUSPECTS} Verdächtige. Trag weitere Kuscheltiere ein."
            )
        elif names and len(names) not in sizes:
            self.add_error("kind", f"Diese Art braucht {sizes[0]} bis {sizes[-1]} Verdächtige, du hast {len(names)}.")
        if data.get("rooms") and "home" in data and (city := self._city()).pk and city.is_active:
            known = {name_key(place.name) for place in city.places.all()}
            if not data["is_shared"] and not known.issuperset(map(name_key, data["rooms"])):
                self.add_error("home", f"„{city}“ spielt schon in ausgelosten Fällen mit. Wähle einen anderen Namen.")
        return data

    def _problem_of_toy(self, row: int, earlier: list[str]) -> str:
        name, species, photo = (self.cleaned_data.get(f"{part}_{row}") for part in ("name", "species", "photo"))
        if not name:
            return "Wie heißt dieses Tier?" if name == "" and (species or photo) else ""
        if name_key(name) in earlier:
            return "Dieser Name steht schon weiter oben."
        if not (known := self.animals.get(name_key(name))):
            return ""
        advice = f"Nenne deins etwas anders, zum Beispiel „{name} Plüsch“."
        if known.part != Animal.Part.SUSPECT:
            return f"„{known}“ gibt es schon, und dieses Tier ist nie verdächtig. {advice}"
        if photo or (species and name_key(species) != name_key(known.species)):
            return (
                f"„{known}“ ({known.species}) gibt es schon. {advice} Ohne Tierart und Foto spielt das vorhandene mit."
            )
        return ""

    def _city(self) -> City:
        name = self.cleaned_data["home"] or HOME
        known = (city for city in City.objects.all() if name_key(city.name) == name_key(name))
        return next(known, None) or City(name=name, is_active=self.cleaned_data["is_shared"])

    @transaction.atomic
    def save(self) -> Campaign:
        """Raises `Impossible`, and then stores nothing."""
        data = self.cleaned_data
        campaign = Campaign(name=str(self.story), story=self.story.key)
        campaign.kind, campaign.difficulty, campaign.is_active = data["kind"], data["difficulty"], data["is_active"]
        if data["rooms"]:
            campaign.city = city = self._city()
            city.save()
            places = {name_key(place.name): place for place in city.places.all()}
            for room in data["rooms"]:
                if name_key(room) not in places:
                    places[name_key(room)] = _add_room(city, room)
            campaign.scene = places[name_key(data["rooms"][0])].name
        campaign.save()
        campaign.cast.set(self._animal(row) for row in ROWS if data[f"name_{row}"])
        campaigns.check(campaign)
        runner.start(campaign)
        return campaign

    def _animal(self, row: int) -> Animal:
        name, species, photo = (self.cleaned_data[f"{part}_{row}"] for part in ("name", "species", "photo"))
        return self.animals.get(name_key(name)) or Animal.objects.create(
            name=name, species=species or ANY_SPECIES, picture=photo or "", is_active=self.cleaned_data["is_shared"]
        )


def _add_room(city: City, name: str) -> Place:
    """A name that the drawings do not know would be a street, so the atmosphere says what it is."""
    is_outside = re.search(r"balkon|terrasse|garten|hof\b|sandkasten|schaukel", name, re.IGNORECASE)
    atmosphere = "Frische Luft, wie im Garten." if is_outside else "Ein gemütliches Zimmer."
    return Place.objects.create(city=city, name=name, where=suggest_where(name), atmosphere=atmosphere)


def _as_last_time(story: Story) -> dict[str, str]:
    """The rooms and toys of the latest campaign that was made here, preferably of this story."""
    made_here = Campaign.objects.exclude(scene="").exclude(city=None)
    if not (last := made_here.filter(story=story.key).last() or made_here.last()) or not last.city:
        return {}
    rooms = sorted(last.city.places.order_by("pk"), key=lambda place: place.name != last.scene)
    initial = {"home": last.city.name, "rooms": "\n".join(place.name for place in rooms)}
    for row, animal in enumerate(last.cast.filter(part=Animal.Part.SUSPECT), 1):
        initial |= {f"name_{row}": animal.name, f"species_{row}": animal.species}
    return initial
