"""Serves uploaded pictures, and nothing else that may lie in the media folder."""

from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.http import require_safe

from cases.pictures.storage import STORED_NAME

# A name is never used twice.
CACHE_FOREVER = "public, max-age=31536000, immutable"


@require_safe
def picture(request: HttpRequest, name: str) -> HttpResponse:
    try:
        with default_storage.open(name) as file:
            # Whole: the files are small, and under ASGI Django would buffer a streamed file anyway, with a warning.
            return HttpResponse(file.read(), content_type="image/webp", headers={"Cache-Control": CACHE_FOREVER})
    except OSError:
        raise Http404 from None


urlpatterns = [re_path(rf"^(?P<name>{STORED_NAME})\Z", picture, name="picture")]
