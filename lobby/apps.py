from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"
    verbose_name = "Spielbetrieb"

    def tidy_up(self) -> None:
        from lobby import closing

        closing.expire_rooms()
        closing.expire_players()
