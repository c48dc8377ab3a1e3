from django.urls import include, path

urlpatterns = [
    path("art/animals/", include("cases.art.animal_urls")),
    path("art/scenery/", include("cases.art.scenery_urls")),
    path("media/", include("cases.media_urls")),
    path("media/", include("cases.figures.urls")),
    path("art/wares/", include("cases.art.ware_urls")),
]
