from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "games.cards"
    verbose_name = "Crazy Cards"

    def load_starter_content(self) -> None:
        from games.cards.decks.starter import load_starter_deck

        load_starter_deck()
