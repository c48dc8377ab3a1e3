"""The 3D lab and the admin's rehearsals."""

from django.urls import path
from django.views.defaults import page_not_found

urlpatterns = [path("lab/probe/", page_not_found, {"exception": None}, name="detective-rehearsal")]
