from django.apps import AppConfig

from lobby import shelf


class DetectiveConfig(AppConfig):
    name = "games.detective"
    verbose_name = "Detective Wimpy: Spielstände"

    def ready(self) -> None:
        shelf.BOXES.append(
            shelf.Box(
                title="Detective Wimpy",
                tagline="Spuren suchen, Tiere befragen, den Fall lösen.",
                players="1 Spieler",
                minutes="20 Minuten",
                url_name="detective",
                art="detective/box.svg",
            )
        )
