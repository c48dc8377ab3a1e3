from django.apps import AppConfig

from lobby.rules.game import register
from tests.toy.game import HighestNumber


class ToyConfig(AppConfig):
    name = "tests.toy"

    def ready(self):
        register(HighestNumber())
