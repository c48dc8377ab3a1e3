from django.urls import path, re_path

from cases.media.figures import skins
from cases.media.urls import stored_file

urlpatterns = [
    path("skin.svg", skins.skin, name="animal-skin"),
    re_path(r"^(?P<name>models/[0-9a-f]{32}\.glb)\Z", stored_file, {"content_type": "model/gltf-binary"}),
]
