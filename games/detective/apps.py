from typing import TYPE_CHECKING

from django.apps import AppConfig

from lobby import shelf
from lobby.rules.game import register

if TYPE_CHECKING:
    from django.http import HttpRequest

    from lobby.belongings import Belongings
    from lobby.models import Person


class DetectiveConfig(AppConfig):
    name = "games.detective"
    verbose_name = "Detective Wimpy: Spielstände"

    def ready(self) -> None:
        from games.detective.rooms import boxes, masquerade
        from games.detective.rooms.sagas.game import TogetherWithSagas

        register(TogetherWithSagas())
        register(masquerade.Masquerade())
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
        shelf.BOXES.extend(boxes.BOXES)

    def renew_seals(self) -> int:
        from games.detective.rooms import resealing

        return resealing.renew()

    def tidy_up(self) -> None:
        from games.detective import housekeeping

        housekeeping.expire_unused()
        housekeeping.delete_unreachable()

    def belongings_of(self, person: "Person") -> "Belongings":
        from games.detective.models import Profile
        from games.detective.solo import profiles

        return profiles.belongings(Profile.objects.filter(person=person).first())

    def reset_person(self, person: "Person") -> None:
        from games.detective.models import Profile
        from games.detective.solo import profiles

        if profile := Profile.objects.filter(person=person).first():
            profiles.reset(profile)

    def merge_people(self, kept: "Person", other: "Person") -> None:
        from games.detective.solo import merging

        merging.merge(kept.pk, other.pk)

    def invites(self, request: "HttpRequest") -> bool:
        from games.detective.paper import accusing

        return accusing.is_invited(request)

    def template_globals(self) -> dict[str, object]:
        from games.detective.rooms import templating

        return {"DETECTIVE": templating.PARTS}
