"""People and rooms in the admin. Matches, moves and tokens are never shown."""

from datetime import datetime
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from common.admin_pages import ReadOnly
from common.german import counted
from lobby import belongings, models, move_codes, person_changes, tables
from lobby.closing import close_room
from lobby.rules import names
from lobby.rules.base import Refused
from lobby.rules.faces import FACES
from lobby.rules.game import GAMES
from lobby.rules.room import Room


class PersonForm(forms.ModelForm):  # type: ignore[type-arg]
    name = forms.CharField(label="Name")
    face = forms.ChoiceField(label="Gesicht", choices=FACES.items())

    def clean_name(self) -> str:
        try:
            return names.clean(self.cleaned_data["name"])
        except Refused as reason:
            raise forms.ValidationError(str(reason)) from reason


@admin.register(models.Person)
class PersonAdmin(admin.ModelAdmin[models.Person]):
    form = PersonForm
    list_display = ("name", "seen_at")
    when_empty = "Wer mitspielt, bekommt ein Profil. Hier stehen dann alle."
    fields = ("name", "face", "owns")
    readonly_fields = ("owns",)
    search_fields = ("name",)
    ordering = ("-seen_at",)
    actions = ("issue_move_code",)

    @admin.display(description="Besitzt")
    def owns(self, person: models.Person) -> str:
        games = belongings.of(person).values()
        lines = [f"{game.title}: {', '.join(counted(*thing) for thing in game.things)}" for game in games]
        return "; ".join(lines) or "nichts"

    @admin.action(
        description="Umzugscode ausgeben (für ein Gerät, das sein Profil verloren hat)", permissions=["change"]
    )
    def issue_move_code(self, request: HttpRequest, queryset: QuerySet[models.Person]) -> None:
        for person in queryset:
            code = move_codes.issue(person)
            self.message_user(request, f"Umzugscode für {person}: {code}. Er gilt einmal, unter „Wer spielt?“.")

    def save_model(self, request: HttpRequest, obj: models.Person, form: Any, change: bool) -> None:
        obj.has_name = obj.has_name or "name" in form.changed_data
        obj.save(update_fields=["name", "has_name", "face"])
        transaction.on_commit(lambda: person_changes.show_in_rooms(obj))

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        """In the words of „Wer spielt?“, instead of every row that hangs on a person."""
        return [f"{person} ({self.owns(person)})" for person in objs], {"Personen": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: models.Person) -> None:
        person_changes.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[models.Person]) -> None:
        for person in queryset:
            person_changes.delete(person)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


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
        if queryset.exclude(table=None).exists():
            self.message_user(request, "Stammtische bleiben offen. Du löschst sie unter „Stammtische“.", "warning")
        room_ids = list(queryset.filter(closed_at=None, table=None).values_list("pk", flat=True))
        for room_id in room_ids:
            close_room(room_id)
        self.message_user(request, f"{counted(len(room_ids), 'Raum', 'Räume')} geschlossen.")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django lets a list be filtered by any column, which would spell out a state letter by letter.
        return lookup == OpenFilter.parameter_name

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("lobby.change_room")


@admin.register(models.Table)
class TableAdmin(admin.ModelAdmin[models.Table]):
    list_display = fields = readonly_fields = ("name", "room", "kept_at", "active_at")
    when_empty = "Noch hat niemand einen Raum als Stammtisch behalten."
    list_display_links = None
    list_select_related = ["room"]
    search_fields = ["name", "room__code"]
    ordering = ["-room__active_at"]

    @admin.display(description="letzte Aktion", ordering="room__active_at")
    def active_at(self, table: models.Table) -> datetime:
        return table.room.active_at

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: models.Table | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list each of thousands of results."""
        return [f"{table.name}, mit Raum und Chronik" for table in objs], {"Stammtische": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: models.Table) -> None:
        tables.delete(obj.room)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[models.Table]) -> None:
        for table in queryset:
            tables.delete(table.room)
