from django.urls import path

from config.urls import *  # noqa: F403
from config.urls import urlpatterns
from lobby.views import start_page


def crash(request):
    raise RuntimeError("a secret detail")


urlpatterns = [*urlpatterns, path("toy/", start_page, {"game": "toy"}, name="toy"), path("crash/", crash)]
