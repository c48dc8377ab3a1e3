"""The shop and the garage."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
