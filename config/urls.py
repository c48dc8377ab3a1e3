from django.contrib import admin
from django.shortcuts import render
from django.urls import path

from config import error_pages, views

urlpatterns = [
    path("", render, {"template_name": "lobby/hub.html"}, name="hub"),
    path("healthz", views.health),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("admin/", admin.site.urls),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
