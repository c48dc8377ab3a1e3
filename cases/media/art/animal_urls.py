from django.urls import path

from cases.media.art import animals

urlpatterns = [path("<slug:mood>/<slug:crop>.svg", animals.portrait, name="animal-portrait")]
