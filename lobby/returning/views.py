"""The pages of whoever asks, and the requests that another player's device may answer."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from lobby import joining, models, players, tables
from lobby.players import player_page
from lobby.returning import asking, cards
from lobby.returning.approvers import Companion
from lobby.rules.base import Refused
from lobby.rules.room import Room

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def _state(asked: models.ReturnRequest | None) -> str:
    if asked is None:
        return "expired"
    if asked.answer in ("granted", "refused"):
        return asked.answer
    return "waiting" if asked.expires_at > timezone.now() else "granted" if asked.person else "expired"


def _has_arrived(asked: models.ReturnRequest, row: models.Room) -> bool:
    room = Room.model_validate_json(row.state)
    return bool(room.knock_of(asked.device)) or room.member_for(asked.person_id) in room.on_device(asked.device)


def _table_name(row: models.Room | None, is_invited: bool) -> str | None:
    """None without a table, and "" for someone who knows no more than its code."""
    table = models.Table.objects.filter(room=row).first() if row else None
    return (table.name if is_invited else "") if table else None


def _at_room(name: str, row: models.Room, is_invited: bool) -> str:
    return reverse(name, args=[row.code], query={"i": row.invite_token} if is_invited else None)


@page_with_form
@player_page
def ask(request: HttpRequest, code: str | None = None) -> HttpResponse:
    try:
        row = joining.find_room(request, code) if code else None
    except Refused as refusal:
        status = 429 if isinstance(refusal, joining.TooManyTries) else 404
        return render(request, "lobby/no_room.html", {"reason": str(refusal)}, status=status)
    back, error, status = players.way_back(request), "", 200
    if request.method == "POST":
        try:
            asking.ask(request, request.POST.get("name", ""), row)
            return redirect(reverse("return-wait", query={"zurueck": back}))
        except Refused as refusal:
            error, status = str(refusal), 429 if isinstance(refusal, joining.TooManyTries) else 200
    is_invited = bool(row and joining.is_invited(request, row))
    context = {
        "name": request.POST.get("name", "")[:100],
        "error": error,
        "table_name": _table_name(row, is_invited),
        "back": _at_room("room", row, is_invited) if row else back,
    }
    return render(request, "lobby/returning/ask.html", context, status=status)


@page_with_form
@player_page
def wait(request: HttpRequest) -> HttpResponse:
    """Also shows what became of the request. A POST withdraws it."""
    device, back = players.device(request), players.way_back(request)
    asked = asking.of(device)
    row = asked.room if asked and asked.room and not asked.room.closed_at else None
    is_invited = bool(asked and asked.is_invited)
    again = _at_room("return-to-room", row, is_invited) if row else reverse("return", query={"zurueck": back})
    if request.method == "POST":
        asking.withdraw(device)
    if asked is None or request.method == "POST":
        return redirect(again)
    is_back = _state(asked) == "granted"
    if is_back and row and _has_arrived(asked, row) and not asked.namesake:
        return redirect(row)
    context = {
        "asked": asked,
        "state": _state(asked),
        "table_name": _table_name(row, is_invited),
        "again": again,
        "onward": _at_room("room", row, is_invited) if row else back,
        "me": cards.candidate(asked.person, with_tables=False) if is_back and asked.person else None,
        "my_tables": tables.waiting_for(device) if is_back and not row else [],
    }
    return render(request, "lobby/returning/wait.html", context)


@require_safe
@player_page
def state(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_state(asking.of(players.device(request))), "text/plain")


@page_with_form
@player_page
def requests(request: HttpRequest) -> HttpResponse:
    return cards.respond(request, Companion(players.device(request), players.network(request)))
