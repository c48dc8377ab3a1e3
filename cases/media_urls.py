"""Serves uploaded pictures and listed recordings, and nothing else that may lie in the media folder."""

from uuid import UUID

from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path, re_path
from django.views.decorators.http import require_safe

from cases.pictures.storage import STORED_NAME
from cases.recordings import serving, storage

# A name is never used twice.
CACHE_FOREVER = "public, max-age=31536000, immutable"


@require_safe
def stored_file(request: HttpRequest, name: str, content_type: str = "image/webp") -> HttpResponse:
    try:
        with default_storage.open(name) as file:
            # Whole: the files are small, and under ASGI Django would buffer a streamed file anyway, with a warning.
            return HttpResponse(file.read(), content_type=content_type, headers={"Cache-Control": CACHE_FOREVER})
    except OSError:
        raise Http404 from None


@require_safe
def recording(request: HttpRequest, recording_id: UUID) -> HttpResponseBase:
    return serving.respond(request, get_object_or_404(storage.listed(), pk=recording_id))


urlpatterns = [
    re_path(rf"^(?P<name>{STORED_NAME})\Z", stored_file, name="picture"),
    path("recordings/<uuid:recording_id>", recording, name="recording"),
]
