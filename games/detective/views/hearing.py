"""Recordings that only those may hear who have got that far."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
