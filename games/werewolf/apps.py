from django.apps import AppConfig

from games.werewolf import TITLE
from games.werewolf.game import Werewolf
from lobby import shelf
from lobby.rules.game import register


class WerewolfConfig(AppConfig):
    name = "games.werewolf"
    verbose_name = TITLE

    def ready(self) -> None:
        register(Werewolf())
        shelf.BOXES.append(
            shelf.Box(
                title=TITLE,
                tagline="Wer von euch heult heute Nacht?",
                players="5–20 Spieler",
                minutes="30 Minuten",
                url_name="werewolf",
                art="werewolf/box.svg",
            )
        )

    def template_globals(self) -> dict[str, object]:
        return {"WEREWOLF_TITLE": TITLE}
