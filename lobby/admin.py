"""Rooms in the admin: who is there and what they play. Matches, moves and tokens are never shown."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from common.admin_pages import ReadOnly
from common.german import counted
from lobby import models
from lobby.closing import close_room
from lobby.rules.game import GAMES
from lobby.rules.room import Room


class OpenFilter(admin.SimpleListFilter):
    title = "Zustand"
    parameter_name = "zustand"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("offen", "offen"), ("geschlossen", "geschlossen")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[models.Room]) -> QuerySet[models.Room]:
        return queryset.filter(closed_at__isnull=self.value() == "offen") if self.value() else queryset


@admin.register(models.Room)
class RoomAdmin(ReadOnly, admin.ModelAdmin[models.Room]):
    list_display = fields = readonly_fields = ("code", "game", "status", "members", "created_at", "active_at")
    when_empty = "Gerade ist kein Raum offen. Eröffne einen im Spieleregal."
    list_display_links = None
    list_filter = [OpenFilter]
    search_fields = ["code"]
    ordering = ["-active_at"]
    actions = ["close"]
    view_on_site = False

    @admin.display(description="Spiel")
    def game(self, row: models.Room) -> str:
        return GAMES[Room.model_validate_json(row.state).game].title

    @admin.display(description="Zustand")
    def status(self, row: models.Room) -> str:
        return "geschlossen" if row.closed_at else "im Spiel" if row.in_match else "im Wartezimmer"

    @admin.display(description="Mitspieler")
    def members(self, row: models.Room) -> str:
        return ", ".join(member.name for member in Room.model_validate_json(row.state).members)

    @admin.action(description="Ausgewählte Räume schließen", permissions=["close"])
    def close(self, request: HttpRequest, queryset: QuerySet[models.Room]) -> None:
        room_ids = list(queryset.filter(closed_at=None).values_list("pk", flat=True))
        for room_id in room_ids:
            close_room(room_id)
        self.message_user(request, f"{counted(len(room_ids), 'Raum', 'Räume')} geschlossen.")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django lets a list be filtered by any column, which would spell out a state letter by letter.
        return lookup == OpenFilter.parameter_name

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("lobby.change_room")
