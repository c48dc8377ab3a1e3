from typing import TYPE_CHECKING

from django.apps import AppConfig

from lobby import shelf
from lobby.rules.game import register

if TYPE_CHECKING:
    from lobby.belongings import Belongings
    from lobby.models import Person


class ArcadeConfig(AppConfig):
    name = "games.arcade"
    verbose_name = "Arcade"

    def ready(self) -> None:
        from games.arcade.game import Tournament
        from games.arcade.rules.machines import MACHINES

        register(Tournament())
        shelf.BOXES.extend(
            shelf.Box(
                title=machine.title,
                tagline=machine.tagline,
                players="1 Spieler",
                minutes="ab 2 Minuten",
                url_name=f"arcade-{machine.key}",
                art=f"arcade/boxes/{machine.key}.svg",
            )
            for machine in MACHINES.values()
        )
        shelf.BOXES.append(
            shelf.Box(
                title=Tournament.title,
                tagline="Gleiche Strecke, gleiche Zeit: Wer punktet mehr?",
                players="2–20 Spieler",
                minutes="5 Minuten",
                url_name="arcade",
                art="arcade/boxes/tournament.svg",
            )
        )

    def belongings_of(self, person: "Person") -> "Belongings":
        from lobby.belongings import Belongings

        scored = person.runs.filter(points__gt=0).count()
        return Belongings("Arcade", [(scored, "Lauf in den Highscores", "Läufe in den Highscores")])

    def reset_person(self, person: "Person") -> None:
        person.runs.all().delete()

    def merge_people(self, kept: "Person", other: "Person") -> None:
        other.runs.update(person=kept)

    def tidy_up(self) -> None:
        from games.arcade import scores

        scores.expire_runs()
