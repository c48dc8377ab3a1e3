"""Profiles in the admin. Plays are sealed and never shown."""

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from common.admin_pages import ReadOnly
from games.detective.models import Profile
from games.detective.models.wallet import Booking
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import move_codes


class Ledger(ReadOnly, admin.TabularInline[Booking, Profile]):
    model = Booking
    fields = readonly_fields = ("booked_at", "label", "coins", "pieces")


@admin.register(Profile)
class ProfileAdmin(admin.ModelAdmin[Profile]):
    list_display = ("person", "solved", "person__seen_at")
    when_empty = "Wer seinen ersten Fall beginnt, bekommt ein Profil. Hier stehen dann alle."
    fields = ("person", "plays_pictures", "balance")
    readonly_fields = ("person", "balance")
    inlines = (Ledger,)
    search_fields = ("person__name",)
    ordering = ("-person__seen_at",)
    actions = ("issue_move_code", "reset")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Profile]:
        return super().get_queryset(request).annotate(solved=Count("plays", filter=Q(plays__solved=True)))

    @admin.display(description="gelöste Fälle", ordering="solved")
    def solved(self, profile: Profile) -> int:
        return int(vars(profile)["solved"])

    @admin.display(description="Taler")
    def balance(self, profile: Profile) -> int:
        return wallet.balance(profile)

    @admin.action(
        description="Umzugscode ausgeben (für ein Gerät, das sein Profil verloren hat)", permissions=["change"]
    )
    def issue_move_code(self, request: HttpRequest, queryset: QuerySet[Profile]) -> None:
        for profile in queryset:
            code = move_codes.issue(profile.person)
            self.message_user(request, f"Umzugscode für {profile}: {code}. Er gilt einmal, unter „Wer spielt?“.")

    @admin.action(description="Spielstand zurücksetzen", permissions=["change"])
    def reset(self, request: HttpRequest, queryset: QuerySet[Profile]) -> None:
        for profile in queryset:
            profiles.reset(profile)
        self.message_user(request, "Der Spielstand ist zurückgesetzt.")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
