from django.shortcuts import render
from django.urls import path

from games.werewolf import figures
from games.werewolf.game import Werewolf
from games.werewolf.rules.roles import ROLES
from lobby.views import start_page

roles = list(ROLES.values())
rule_book = {"template_name": "werewolf/rules.html", "context": {"game": Werewolf(), "roles": roles}}

urlpatterns = [
    path("", start_page, {"game": Werewolf.key, "roles": roles}, name="werewolf"),
    path("regeln/", render, rule_book, name="werewolf-rules"),
    path("art/<slug:key>/figure.svg", figures.figure, {"crop": "figure"}, name="werewolf-figure"),
    path("art/<slug:key>/portrait.svg", figures.figure, {"crop": "portrait"}, name="werewolf-portrait"),
]
