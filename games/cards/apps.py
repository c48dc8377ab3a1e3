from django.apps import AppConfig

from lobby import shelf
from lobby.rules.game import register


class CardsConfig(AppConfig):
    name = "games.cards"
    verbose_name = "Crazy Cards"

    def ready(self) -> None:
        from games.cards.game import CrazyCards

        register(CrazyCards())
        shelf.BOXES.append(
            shelf.Box(
                title=CrazyCards.title,
                tagline="Das Partyspiel für die lustigsten Antworten.",
                players="3–6 Spieler",
                minutes="15 Minuten",
                url_name="cards",
                art="cards/box.svg",
            )
        )

    def load_starter_content(self) -> None:
        from games.cards.decks.starter import load_starter_deck

        load_starter_deck()
