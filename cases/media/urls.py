"""Serves uploaded pictures and listed recordings, and nothing else that may lie in the media folder."""

from uuid import UUID

from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path, re_path
from django.views.decorators.http import require_safe

from cases.media.pictures.storage import STORED_NAME
from cases.media.recordings import serving, storage

# A name is never used twice.
CACHE_FOREVER = "public, max-age=31536000, immutable"
SENT_WHOLE_BYTES = 1024 * 1024


@require_safe
def stored_file(request: HttpRequest, name: str, content_type: str = "image/webp") -> HttpResponseBase:
    headers = {"Content-Type": content_type, "Cache-Control": CACHE_FOREVER}
    try:
        file = default_storage.open(name)
    except OSError:
        raise Http404 from None
    if file.size > SENT_WHOLE_BYTES:
        return serving.streamed(request, file, range(file.size), headers)
    with file:
        return HttpResponse(file.read(), headers=headers)


@require_safe
def recording(request: HttpRequest, recording_id: UUID) -> HttpResponseBase:
    return serving.respond(request, get_object_or_404(storage.listed(), pk=recording_id))


urlpatterns = [
    re_path(rf"^(?P<name>{STORED_NAME})\Z", stored_file, name="picture"),
    re_path(r"^(?P<name>models/[0-9a-f]{32}\.glb)\Z", stored_file, {"content_type": "model/gltf-binary"}),
    path("recordings/<uuid:recording_id>", recording, name="recording"),
]
