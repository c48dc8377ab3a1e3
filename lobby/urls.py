from django.urls import path

from lobby import table_views, views, who
from lobby.live.consumer import RoomConsumer
from lobby.returning import views as returning

urlpatterns = [
    path("", views.hub, name="hub"),
    path("wer/", who.who_page, name="who"),
    path("wieder-da/", returning.ask, name="return"),
    path("wieder-da/warten/", returning.wait, name="return-wait"),
    path("wieder-da/stand/", returning.state, name="return-state"),
    path("wieder-da/anfragen/", returning.requests, name="return-requests"),
    path("r/<str:code>/wieder-da/", returning.ask, name="return-to-room"),
    path("r/<str:code>/", views.room, name="room"),
    path("r/<str:code>/tv/", views.room, {"is_screen": True}, name="screen"),
    path("r/<str:code>/qr.svg", views.qr_code, name="qr"),
    path("r/<str:code>/chronik/", table_views.season, name="table"),
    path("r/<str:code>/chronik/saison/<int:number>/", table_views.season, name="table-season"),
    path("r/<str:code>/chronik/abend/<int:number>/", table_views.evening, name="table-evening"),
    path("r/<str:code>/stammtisch/", table_views.manage, name="table-manage"),
]

socket_patterns = [
    path("r/<str:code>/socket", RoomConsumer.as_asgi(), {"is_screen": False}),  # type: ignore[arg-type]
    path("r/<str:code>/tv/socket", RoomConsumer.as_asgi(), {"is_screen": True}),  # type: ignore[arg-type]
]
