from django.urls import path, re_path

from cases.figures import files, skins

urlpatterns = [
    path("skin.svg", skins.skin, name="animal-skin"),
    re_path(rf"^(?P<name>{files.STORED_NAME})\Z", files.model_file, name="model-file"),
]
