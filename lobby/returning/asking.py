"""The asking side. Nothing here looks at who exists, so neither an answer nor its speed can tell."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from lobby import joining, limits, models, players
from lobby.models import ReturnRequest
from lobby.rules import knocking, names
from lobby.rules.room import Device

LIFE = timedelta(seconds=knocking.KNOCK_SECONDS)
# For so long after its end, a phone that was locked meanwhile is still told what became of its request.
KEPT = timedelta(hours=1)
DRAWS = 20


def waiting() -> QuerySet[ReturnRequest]:
    return ReturnRequest.objects.filter(answer="", expires_at__gt=timezone.now())


def of(device: Device) -> ReturnRequest | None:
    return ReturnRequest.objects.select_related("room", "person").filter(device=device).first()


def ask(request: HttpRequest, typed_name: str, room: models.Room | None) -> None:
    """Without a room, a device that sits in one asks from there. Another name is a new request with new symbols."""
    device, household, name = players.device(request), players.household(request), names.clean(typed_name)
    room = room or joining.open_room_of(players.profile(request))
    is_invited = bool(room and (joining.is_invited(request, room) or joining.is_member(request, room)))
    same = waiting().filter(device=device, name=name, room=room, is_invited=is_invited)
    if same.exists():
        return
    if not limits.RETURN_REQUESTS.take(household):
        raise joining.TooManyTries("Von hier wurde gerade sehr oft gefragt. Warte bitte zehn Minuten.")
    with transaction.atomic():
        # The lock makes a second tap wait for the first one's request.
        models.Player.objects.select_for_update().get_or_create(key=device)
        if same.exists():
            return
        _check_space(device, household, room, is_invited)
        ReturnRequest.objects.filter(device=device).delete()
        ReturnRequest.objects.create(
            device=device,
            name=name,
            symbol_numbers=",".join(map(str, _unmistakable_symbols())),
            household=household,
            network=players.network(request),
            room=room,
            is_invited=is_invited,
            expires_at=timezone.now() + LIFE,
        )


def _check_space(device: Device, household: str, room: models.Room | None, is_invited: bool) -> None:
    """A refused request keeps its place until it expires. The uninvited cannot take the places of the invited."""
    live = ReturnRequest.objects.filter(expires_at__gt=timezone.now()).exclude(answer="granted").exclude(device=device)
    alike = live.filter(is_invited=is_invited)
    most = limits.INVITED_RETURNS_WAITING if is_invited else limits.UNINVITED_RETURNS_WAITING
    if alike.filter(household=household).count() >= most or (room and alike.filter(room=room).count() >= most):
        advice = "" if is_invited else " Mit dem QR-Code eures Stammtischs geht es sofort."
        raise joining.TooManyTries(f"Gerade warten schon zu viele. Versuch es in ein paar Minuten noch einmal.{advice}")
    if limits.RETURNS_WAITING.is_reached(alike.count()):
        raise joining.TooManyTries(limits.SERVER_FULL)


def _unmistakable_symbols() -> list[int]:
    """Of several draws, the one that is least like those of anyone else who waits."""
    taken = [other.symbols for other in waiting().only("symbol_numbers")]

    def likeness(drawn: list[int]) -> tuple[bool, int]:
        return drawn in taken, max((len(set(drawn) & set(other)) for other in taken), default=0)

    dice = secrets.SystemRandom()
    return min((dice.sample(range(knocking.SYMBOLS), knocking.SYMBOLS_SHOWN) for _ in range(DRAWS)), key=likeness)


def withdraw(device: Device) -> None:
    waiting().filter(device=device).delete()


def forget_old() -> None:
    ReturnRequest.objects.filter(expires_at__lt=timezone.now() - KEPT).delete()
