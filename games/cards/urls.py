from django.urls import path

from lobby.views import start_page

urlpatterns = [path("", start_page, {"game": "cards"}, name="cards")]
