from django.urls import path

from lobby.views import start_page

urlpatterns = [
    path("gemeinsam/", start_page, {"game": "together"}, name="together"),
    path("dahinter/", start_page, {"game": "masquerade"}, name="masquerade"),
]
