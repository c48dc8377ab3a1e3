"""The fields with which a curator chooses what a campaign or a saga's chapter is about: a drawing, or a picture."""

from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cases.admin.catalogue_fields import PictureField, PictureInput
from cases.logic.world import StoryObject
from cases.media.art import objects
from cases.media.pictures.reading import ITEM_SIZE
from cases.sagas.logic import story_objects

STYLE = {"all": ["cases/admin/story_objects.css"]}


def url_of(story_object: StoryObject | None) -> str:
    return shown.url if (shown := objects.picture(story_object)) else ""


def preview(url: str) -> SafeString:
    attribute = format_html('src="{}"', url) if url else "hidden"
    return format_html('<img class="story-object" alt="" {}>', attribute)


def drawing_choices() -> list[tuple[str, str]]:
    drawings = sorted(((key, objects.described(key).name) for key in objects.drawn()), key=lambda choice: choice[1])
    return [("", "Was zur Geschichte gehört"), (story_objects.NOTHING, "Keine"), *drawings]


class DrawingSelect(forms.Select):
    """Shows the drawing that is selected."""

    class Media:
        css = STYLE
        js = [forms.Script("cases/admin/story_objects.js", type="module")]

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-drawing"] = url_of(story_objects.drawn(value))
        return option

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        return super().render(name, value, attrs, renderer) + preview(url_of(story_objects.drawn(value)))


class DrawingField(forms.ChoiceField):
    widget = DrawingSelect

    def __init__(self, help_text: str) -> None:
        super().__init__(label="Zeichnung am Tatort", choices=drawing_choices, required=False, help_text=help_text)


class OwnPictureInput(PictureInput):
    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        return super().render(name, value, attrs, renderer) + preview(value.url if self.is_initial(value) else "")


class OwnPictureField(PictureField):
    widget = OwnPictureInput

    def __init__(self) -> None:
        advice = "Steht statt der Zeichnung am Tatort. Am schönsten quadratisch und freigestellt."
        super().__init__(ITEM_SIZE, advice)
