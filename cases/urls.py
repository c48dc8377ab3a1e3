from django.urls import include, path

urlpatterns = [
    path("art/animals/", include("cases.media.art.animal_urls")),
    path("art/scenery/", include("cases.media.art.scenery_urls")),
    path("media/", include("cases.media.urls")),
    path("media/", include("cases.media.figures.urls")),
    path("art/wares/", include("cases.media.art.ware_urls")),
]
