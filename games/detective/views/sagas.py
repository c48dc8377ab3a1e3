"""The pages of sagas and arcs."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
