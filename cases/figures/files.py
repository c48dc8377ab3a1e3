"""Serves uploaded models. A name is never used twice."""

from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cases.media import CACHE_FOREVER

STORED_NAME = r"models/[0-9a-f]{32}\.glb"


@require_safe
def model_file(request: HttpRequest, name: str) -> HttpResponse:
    try:
        with default_storage.open(name) as file:
            return HttpResponse(file.read(), content_type="model/gltf-binary", headers={"Cache-Control": CACHE_FOREVER})
    except OSError:
        raise Http404 from None
