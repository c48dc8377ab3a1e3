from django.urls import include, path

from games.detective.solo import views as solo
from games.detective.start import views as start

urlpatterns = [
    path("", start.start_page, name="detective"),
    path("album/", start.album_page, name="detective-album"),
    path("profile/", start.profiles_page, name="detective-profiles"),
    path("fall/<uuid:play_id>/", solo.page, name="detective-play"),
    path("fall/<uuid:play_id>/act", solo.act),
    path("fall/<uuid:play_id>/weglegen/", start.discard_page, name="detective-discard"),
    path("", include("games.detective.rooms.urls")),
    path("", include("games.detective.shop.views")),
    path("", include("games.detective.solo.recording_links")),
    path("", include("games.detective.solo.rehearsing")),
    path("", include("games.detective.lab.views")),
    path("", include("games.detective.paper.printing")),
    path("", include("games.detective.sagas.views")),
]
