from django.urls import include, path

from games.detective.views import office, play

urlpatterns = [
    path("", office.start_page, name="detective"),
    path("album/", office.album_page, name="detective-album"),
    path("profile/", office.profiles_page, name="detective-profiles"),
    path("fall/<uuid:play_id>/", play.page, name="detective-play"),
    path("fall/<uuid:play_id>/act", play.act),
    path("fall/<uuid:play_id>/weglegen/", office.discard_page, name="detective-discard"),
    path("", include("games.detective.rooms.urls")),
    path("", include("games.detective.views.shop")),
    path("", include("games.detective.views.recordings")),
    path("", include("games.detective.views.lab")),
    path("", include("games.detective.views.sagas")),
]
