from django import forms
from django.contrib import admin

from cases.admin.catalogue_fields import NamedForm, Slider
from cases.admin.catalogue_pages import CatalogueAdmin
from cases.admin.figure_preview import PreviewMedia, figure_preview
from cases.media.figures import specs
from cases.models.figures import LARGEST_CAR, SMALLEST_CAR, Car, Model3D


class CarForm(NamedForm):
    class Meta:
        widgets = {
            "colour": forms.ColorInput,
            "speed": Slider(1, 10),
            "size": Slider(SMALLEST_CAR, LARGEST_CAR, step=0.05),
            "heading": Slider(0, 355, step=5),
        }
        help_texts = {
            "price": "In Talern. Ein Fall bringt bis zu 100, eine Saga 500.",
            "is_active": "Ohne Haken ist der Wagen nicht zu kaufen.",
            "speed": "Ein schneller Wagen holt in der Verfolgungsjagd früher auf.",
            "model": "Ohne Modell, und wenn es nicht lädt, gelten Bauform und Farbe.",
            "size": "1 ist ein gewöhnlicher Wagen, ein Kleinwagen hat etwa 0,8, eine Limousine 1,5.",
            "heading": "In Grad. Dreh ein eigenes Modell, bis seine Schnauze dem Pfeil folgt.",
        }


@admin.register(Car)
class CarAdmin(CatalogueAdmin):
    form = CarForm
    Media = PreviewMedia  # type: ignore[assignment]
    list_display = ["name", "shape", "price", "speed", "length", "model", "is_active"]
    list_filter = ["is_active", "shape"]
    list_select_related = ["model"]
    search_fields = ["name", "description"]
    readonly_fields = ["preview"]
    fieldsets = [
        (None, {"fields": ["name", "description", "price", "speed", "is_active"]}),
        ("Aussehen", {"fields": ["shape", "colour", "model", "preview", "size", "heading"]}),
    ]

    @admin.display(description="Länge", ordering="size")
    def length(self, car: Car) -> str:
        return f"{car.metres:.2f} m".replace(".", ",")

    @admin.display(description="Vorschau")
    def preview(self, car: Car) -> str:
        return figure_preview(Model3D.Kind.CAR, specs.car(car))
