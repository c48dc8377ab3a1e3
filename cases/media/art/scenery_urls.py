from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from cases.media.art.scenery_drawing import draw
from cases.media.art.scenery_kinds import KINDS
from cases.media.art.scenery_regions import REGIONS, VARIANTS

# The address stays the same when a scene is redrawn, so browsers ask again after a day.
BROWSER_CACHE_SECONDS = 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=BROWSER_CACHE_SECONDS)
@conditional_page
def scene(request: HttpRequest, kind: str, region: str, variant: int) -> HttpResponse:
    if kind not in KINDS or region not in REGIONS or variant >= VARIANTS:
        raise Http404
    return HttpResponse(draw(kind, region, variant), content_type="image/svg+xml")


urlpatterns = [path("<slug:kind>/<slug:region>/<int:variant>.svg", scene, name="scenery")]
