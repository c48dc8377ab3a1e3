from django.http import Http404, HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from cases.media.art.scenery_urls import BROWSER_CACHE_SECONDS
from cases.media.art.wares import COLOUR, draw_car
from cases.models.figures import Car


@require_safe
@cache_control(public=True, max_age=BROWSER_CACHE_SECONDS)
@conditional_page
def car(request: HttpRequest, shape: str, colour: str) -> HttpResponse:
    if shape not in Car.Shape.values:
        raise Http404
    return HttpResponse(draw_car(shape, f"#{colour}"), content_type="image/svg+xml")


urlpatterns = [re_path(rf"^cars/(?P<shape>[a-z]+)/(?P<colour>{COLOUR})\.svg$", car, name="car-picture")]
