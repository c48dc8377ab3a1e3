from typing import TYPE_CHECKING

from django.apps import AppConfig

if TYPE_CHECKING:
    from lobby.belongings import Belongings
    from lobby.models import Person


class LobbyConfig(AppConfig):
    name = "lobby"
    verbose_name = "Spielbetrieb"

    def tidy_up(self) -> None:
        from lobby import closing, tables
        from lobby.returning import asking

        closing.expire_rooms()
        tables.rest_all()
        asking.forget_old()
        closing.expire_players()
        closing.expire_people()

    def belongings_of(self, person: "Person") -> "Belongings":
        from lobby.belongings import Belongings
        from lobby.rules.room import Room

        rooms = [Room.model_validate_json(row.state) for row in person.rooms.filter(closed_at=None)]
        alone_at = [room for room in rooms if room.table and room.table.regulars == (person.pk,)]
        seats = [member for room in rooms if (member := room.member_for(person.pk))]
        things = [
            (len(seats), "Platz in einem Raum", "Plätze in Räumen"),
            (sum(member.wins for member in seats), "Sieg an diesem Abend", "Siege an diesem Abend"),
            (person.results.count(), "Spiel in einer Saisonwertung", "Spiele in einer Saisonwertung"),
            (len(alone_at), "Stammtisch, zu dem sonst niemand gehört", "Stammtische, zu denen sonst niemand gehört"),
        ]
        return Belongings("Räume", things)
