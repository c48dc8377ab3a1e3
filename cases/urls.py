from django.urls import include, path

urlpatterns = [
    path("", include("cases.media.drawings")),
    path("media/", include("cases.media.urls")),
]
