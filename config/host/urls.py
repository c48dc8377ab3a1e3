from django.urls import path

from config.host import views

urlpatterns = [
    path("", views.page, name="host"),
    path("anmelden/", views.sign_in, name="host-sign-in"),
    path("abmelden/", views.sign_out, name="host-sign-out"),
    path("anfragen/", views.requests, name="host-requests"),
    path("anfragen/<int:number>/", views.search, name="host-search"),
]
