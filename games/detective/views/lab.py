"""The 3D lab and the admin's rehearsals."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
