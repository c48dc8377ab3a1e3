from typing import IO, Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.http import HttpRequest, HttpResponse
from django.urls import reverse_lazy
from django.views.decorators.http import require_POST

from cases.admin.catalogue_fields import NamedForm, PictureField, Slider
from cases.admin.life_fields import LifeForm
from cases.admin.slow_uploads import once
from cases.logic.world import STATS
from cases.media.pictures.reading import ANIMAL_SIZE, BadPicture, read_picture
from cases.media.pictures.sticker import Crop, cut_sticker
from cases.media.pictures.storage import as_webp
from cases.models import Animal


class AnimalForm(NamedForm, LifeForm):
    picture = PictureField(ANIMAL_SIZE, "Am schönsten hochkant und freigestellt.")
    sticker = forms.BooleanField(
        label="Als Sticker ausschneiden",
        required=False,
        help_text="Für Fotos vom Kuscheltier: Der Ausschnitt bekommt runde Ecken und einen weißen Rand.",
    )
    crop = forms.CharField(
        required=False, widget=forms.HiddenInput({"data-photo-url": reverse_lazy("admin:cases_animal_photo")})
    )

    class Meta:
        widgets = {stat: Slider(0, 10) for stat in STATS}
        help_texts = {
            "name": "Ohne Artikel, so wie die anderen Tiere rufen würden.",
            "species": "Danach richtet sich die Zeichnung, etwa „Maulwurf“.",
            "number": "Nur für deine eigene Liste.",
            "part": "Ein Lieblingstier, das nie schuld sein soll, wird Zeuge. "
            "Machst du ein Tier zum Detektiv, kommt der bisherige zu den Verdächtigen.",
            "is_active": "Ohne Haken kommt das Tier in neuen Fällen nicht vor.",
            "character": "Wie das Tier ist und wie es redet, in ein, zwei Sätzen.",
            "entrance": "So wird das Tier angesagt, wenn es in einer Saga dazukommt.",
            "sayings": "Was das Tier gern sagt. Ein ganzer Satz pro Zeile.",
        }

    class Media:
        js = [forms.Script("cases/admin/sticker.js", type="module")]

    def clean_part(self) -> str:
        part: str = self.cleaned_data["part"]
        if self.instance.part == Animal.Part.DETECTIVE != part:
            raise ValidationError("Einer muss ermitteln. Mach zuerst ein anderes Tier zum Detektiv.")
        return part

    def clean(self) -> dict[str, Any]:
        super().clean()
        cleaned = self.cleaned_data
        if cleaned.get("part") == Animal.Part.DETECTIVE and not cleaned.get("is_active"):
            self.add_error("is_active", "Der Detektiv spielt immer mit.")
        if cleaned.get("sticker") and "picture" in cleaned:
            self._cut_sticker()
        return cleaned

    def _cut_sticker(self) -> None:
        if not self.cleaned_data["picture"]:
            self.add_error("sticker", "Wähle dafür ein Foto aus.")
            return
        try:
            # Without JavaScript no crop arrives, and the middle is taken.
            crop = Crop.parse(text) if (text := self.cleaned_data.get("crop")) else Crop()
        except ValueError:
            self.add_error("sticker", "Der Ausschnitt ist ungültig. Wähle ihn noch einmal.")
            return
        try:
            if upload := self.files.get(self.add_prefix("picture")):
                # From the original, which has more detail than its scaled copy.
                sticker = once(upload, crop, lambda: _sticker(upload, crop))
            else:
                with self.instance.picture.open() as stored:
                    sticker = _sticker(stored, crop)
        except (BadPicture, OSError):
            self.add_error("picture", "Das bisherige Bild lässt sich nicht lesen. Wähle es noch einmal aus.")
            return
        self.cleaned_data["picture"] = sticker


def _sticker(photo: IO[bytes], crop: Crop) -> "ContentFile[bytes]":
    return as_webp(cut_sticker(read_picture(photo), crop), ANIMAL_SIZE)


class PhotoForm(forms.Form):
    picture = PictureField(ANIMAL_SIZE, "")


@require_POST
def photo_to_crop(request: HttpRequest) -> HttpResponse:
    """For the cropper, if the browser cannot show the chosen photo, or no longer has it. Nothing is stored."""
    form = PhotoForm(request.POST, request.FILES)
    if form.is_valid() and (photo := form.cleaned_data["picture"]):
        return HttpResponse(photo.read(), content_type="image/webp")
    return HttpResponse(
        " ".join(map(str, form["picture"].errors)), content_type="text/plain; charset=utf-8", status=400
    )
