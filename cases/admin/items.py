from django.contrib import admin

from cases.admin.catalogue_fields import NamedForm, PictureField
from cases.admin.catalogue_pages import PicturedAdmin, PictureFilter, activate, deactivate, excerpt
from cases.admin.picture_jobs import PictureJobAdmin
from cases.media.art.scenery import thing_url
from cases.media.pictures.reading import ITEM_SIZE
from cases.models import Item
from cases.tables.kinds import ITEMS


class ItemForm(NamedForm):
    picture = PictureField(ITEM_SIZE, "Am schönsten quadratisch und freigestellt.")

    class Meta:
        help_texts = {
            "name": "Wie auf einem Schild, ohne Artikel: „Rote Feder“.",
            "is_active": "Ohne Haken kommt das Ding in neuen Fällen nicht vor.",
        }


@admin.register(Item)
class ItemAdmin(PicturedAdmin, PictureJobAdmin):
    kind = ITEMS
    form = ItemForm
    fields = ["name", "description", "is_active", "preview", "picture"]
    list_display = ["thumbnail", "name", "is_active", "about"]
    list_filter = ["is_active", PictureFilter]
    search_fields = ["name", "description"]
    actions = ["export", activate, deactivate, "remove_pictures"]

    def picture_url(self, entry: Item, small: bool) -> str:
        return thing_url(entry.copy())

    @admin.display(description="Beschreibung")
    def about(self, item: Item) -> str:
        return excerpt(item.description)
