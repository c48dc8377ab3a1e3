"""Many pictures at once, matched to their entries by file name."""

from typing import IO, Any

from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from cases.admin.catalogue_fields import ACCEPTED_PICTURES
from cases.media.pictures.matching import SIZES, Matcher, Owner, Target
from cases.media.pictures.reading import FORMAT_NAMES, MAX_MEGABYTES, BadPicture, read_picture
from cases.media.pictures.storage import as_webp
from cases.models import GameSettings
from cases.tables.kinds import KINDS
from common.admin_pages import render_page


def upload_pictures(request: HttpRequest, page: admin.ModelAdmin[Any]) -> HttpResponse:
    """A name is looked up among the page's own entries first, and then among all that the user may change."""
    if not page.has_change_permission(request):
        raise PermissionDenied
    owners: list[Owner] = [GameSettings.get_solo(), *(entry for kind in KINDS.values() for entry in kind.stored())]
    targets = [Target.of(owner) for owner in owners if request.user.has_perm(f"cases.change_{owner._meta.model_name}")]
    own = [target for target in targets if isinstance(target.owner, page.model)]
    matcher = Matcher(own, targets)
    stored: dict[Target, str] = {}
    refused: list[tuple[str, str]] = []
    for upload in request.FILES.getlist("pictures"):
        name = upload.name or ""
        try:
            target = matcher.find(name)
            if target in stored:
                raise BadPicture(f"{target.label} hat eben schon „{stored[target]}“ bekommen.")
            _store(upload, target)
        except BadPicture as error:
            refused.append((name, str(error)))
        else:
            stored[target] = name
            page.log_change(request, target.owner, "Bild hochgeladen.")
    context = {
        "title": "Bilder hochladen",
        "opts": page.opts,
        "targets": own,
        "stored": list(stored.items()),
        "refused": refused,
        "accept": ACCEPTED_PICTURES,
        "formats": FORMAT_NAMES,
        "megabytes": MAX_MEGABYTES,
        "most_files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
    }
    return render_page(request, "cases/picture_upload.html", context)


def _store(upload: IO[bytes], target: Target) -> None:
    setattr(target.owner, target.field, as_webp(read_picture(upload), SIZES[type(target.owner)]))
    target.owner.save(update_fields=[target.field])
