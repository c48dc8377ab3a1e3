from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from cases.admin import life_fields
from cases.admin.animal_form import AnimalForm, photo_to_crop
from cases.admin.catalogue_pages import PicturedAdmin, PictureFilter, activate, deactivate, excerpt, tell_changed
from cases.admin.figure_preview import PreviewMedia, figure_preview
from cases.admin.picture_jobs import PictureJobAdmin
from cases.logic.world import MIN_SUSPECTS, STATS
from cases.media.art.animals import picture_url
from cases.media.figures import specs
from cases.models import Animal
from cases.providers import pictures
from cases.tables.kinds import ANIMALS

DETECTIVE = Animal.Part.DETECTIVE
STATS_ADVICE = "Von 0 bis 10. Die Werte färben, wie ein Tier redet. Wer der Täter ist, hängt nie von ihnen ab."


@admin.register(Animal)
class AnimalAdmin(PicturedAdmin, PictureJobAdmin):
    kind = ANIMALS
    motif = pictures.ANIMAL
    form = AnimalForm
    Media = PreviewMedia  # type: ignore[assignment]
    readonly_fields = ["preview", "figure"]
    list_display = ["thumbnail", "name", "species", "part", "is_active", "about"]
    list_filter = ["part", "is_active", PictureFilter]
    search_fields = ["name", "species", "character"]
    actions = ["export", activate, "pause", "make_witnesses", "make_suspects", "make_detective", "remove_pictures"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.photo_view)
        return [path("photo/", view, name="cases_animal_photo"), *super().get_urls()]

    def photo_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_add_permission(request) or self.has_change_permission(request)):
            raise PermissionDenied
        return photo_to_crop(request)

    def get_fieldsets(self, request: HttpRequest, obj: Animal | None = None) -> Any:
        editing = obj is None or self.has_change_permission(request, obj)
        return [
            (None, {"fields": ["name", "species", "age", "number", "part", "is_active"]}),
            ("Bild", {"fields": ["preview", "picture", "sticker", "crop"] if editing else ["preview"]}),
            ("3D-Figur", {"fields": ["model", "figure"]}),
            ("Wesen", {"fields": ["character", "sayings", "entrance"]}),
            ("Werte", {"fields": list(STATS), "description": STATS_ADVICE}),
            life_fields.FIELDSET,
        ]

    def formfield_for_choice_field(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "entrance":
            kwargs["choices"] = db_field.get_choices(blank_choice=[("", "Der übliche (Enthüllung)")])
        return super().formfield_for_choice_field(db_field, request, **kwargs)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return super().formfield_for_foreignkey(db_field, request, empty_label="Keines", **kwargs)

    def picture_url(self, entry: Animal, small: bool) -> str:
        return picture_url(entry.copy(), crop="head" if small else "figure")

    def picture_facts(self, entry: Animal) -> dict[str, object]:
        calling = {DETECTIVE: "Detektiv", Animal.Part.JUDGE: "Richter"}.get(Animal.Part(entry.part))
        facts = {"name": entry.name, "tierart": entry.species, "alter": entry.age, "charakter": entry.character}
        return {**facts, "beruf": calling}

    @admin.display(description="Vorschau")
    def figure(self, animal: Animal) -> str:
        stored = Animal.objects.filter(pk=animal.pk).first()
        return figure_preview("animal", specs.animal(stored.copy()), at_once=False) if stored else "Nach dem Speichern."

    @admin.display(description="Charakter")
    def about(self, animal: Animal) -> str:
        return excerpt(animal.character)

    def warning(self) -> str:
        playing = list(Animal.objects.filter(is_active=True).values_list("part", flat=True))
        if playing.count(Animal.Part.SUSPECT) < MIN_SUSPECTS:
            return f"Für einen Fall müssen mindestens {MIN_SUSPECTS} Tiere mitspielen, die verdächtig sein können."
        return "" if DETECTIVE in playing else "Es gibt keinen Detektiv. Gib einem Tier diese Rolle."

    def save_model(self, request: HttpRequest, obj: Animal, form: Any, change: bool) -> None:
        if obj.part == DETECTIVE and (former := Animal.objects.filter(part=DETECTIVE).exclude(pk=obj.pk).first()):
            former.part = Animal.Part.SUSPECT
            former.save(update_fields=["part"])
            self.log_change(request, former, f"Als Detektiv von {obj} abgelöst.")
            messages.info(request, f"{obj} ermittelt jetzt. {former} kann ab jetzt verdächtig sein.")
        super().save_model(request, obj, form, change)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, permissions, protected = super().get_deleted_objects(objs, request)
        needed = [f"{a} ist der Detektiv. Mach zuerst ein anderes Tier dazu." for a in objs if a.part == DETECTIVE]
        return deleted, counts, permissions, [*protected, *needed]

    @admin.action(description="Pausieren lassen", permissions=["change"])
    def pause(self, request: HttpRequest, animals: QuerySet[Animal]) -> None:
        deactivate(self, request, _without_detective(request, animals))

    @admin.action(description="Nie zum Täter machen (Zeuge)", permissions=["change"])
    def make_witnesses(self, request: HttpRequest, animals: QuerySet[Animal]) -> None:
        count = _without_detective(request, animals).update(part=Animal.Part.WITNESS)
        tell_changed(request, animals, count, "ab jetzt nie der Täter")

    @admin.action(description="Verdächtig sein lassen", permissions=["change"])
    def make_suspects(self, request: HttpRequest, animals: QuerySet[Animal]) -> None:
        count = _without_detective(request, animals).update(part=Animal.Part.SUSPECT)
        tell_changed(request, animals, count, "ab jetzt unter den Verdächtigen")

    @admin.action(description="Zum Detektiv machen", permissions=["change"])
    @transaction.atomic
    def make_detective(self, request: HttpRequest, animals: QuerySet[Animal]) -> None:
        if len(animals) != 1:
            messages.error(request, "Es kann nur einen Detektiv geben. Wähle genau ein Tier aus.")
            return
        animal = animals[0]
        animal.part, animal.is_active = DETECTIVE, True
        self.save_model(request, animal, None, change=True)
        self.log_change(request, animal, "Zum Detektiv gemacht.")
        messages.success(request, f"{animal} ist der Detektiv.")


def _without_detective(request: HttpRequest, animals: QuerySet[Animal]) -> QuerySet[Animal]:
    if detective := animals.filter(part=DETECTIVE).first():
        messages.warning(request, f"{detective} bleibt Detektiv und spielt weiter mit.")
    return animals.exclude(part=DETECTIVE)
