from django.apps import AppConfig


class ArcadeConfig(AppConfig):
    name = "games.arcade"
    verbose_name = "Arcade"
