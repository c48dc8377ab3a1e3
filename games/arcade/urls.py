from django.urls import path

from games.arcade import views
from games.arcade.rules.machines import MACHINES
from lobby.views import start_page

urlpatterns = [
    path("", start_page, {"game": "arcade", "machines": MACHINES.values()}, name="arcade"),
    *(path(f"{key}/", views.play, {"key": key}, name=f"arcade-{key}") for key in MACHINES),
    *(path(f"{key}/runs/", views.start_run, {"key": key}, name=f"arcade-runs-{key}") for key in MACHINES),
    path("runs/<uuid:run_id>/", views.finish_run, name="arcade-run"),
]
