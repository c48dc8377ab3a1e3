"""The hub, a game's start page, and a room's pages."""

from io import BytesIO
from typing import Any

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from lobby import invitations, joining, models, people, players, shelf, store, tables
from lobby.live import frames
from lobby.players import player_page
from lobby.rules import screen
from lobby.rules.base import Refused
from lobby.rules.game import GAMES
from lobby.rules.membership import NeedsSeatCode
from lobby.rules.room import Device

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def _status(refusal: Refused, otherwise: int = 200) -> int:
    return 429 if isinstance(refusal, joining.TooManyTries) else otherwise


def _picked(request: HttpRequest) -> models.Person | None:
    """Whose button was pressed. A form sent with neither that nor a name means the person who is playing."""
    device = players.device(request)
    if "person" in request.POST:
        return people.picked(device, request.POST.get("person", ""))
    return None if request.POST.get("name", "").strip() else next(iter(people.offered(device)), None)


def _invite_query(request: HttpRequest, row: models.Room) -> str:
    """Passes the invite token on, for those who came with it."""
    return f"?i={row.invite_token}" if joining.is_invited(request, row) else ""


@require_safe
@player_page
def hub(request: HttpRequest) -> HttpResponse:
    code, error, status = request.GET.get("code"), "", 200
    if code is not None:
        try:
            return redirect(joining.find_room(request, code))
        except Refused as refusal:
            error, status = str(refusal), _status(refusal)
    player = players.profile(request)
    my_room, my_tables = joining.open_room_of(player), tables.waiting_for(players.device(request))
    context = {
        "boxes": shelf.BOXES,
        "my_room": None if any(table.room == my_room for table, _ in my_tables) else my_room,
        "me": people.playing(players.device(request)),
        "my_tables": my_tables,
        "code": (code or "")[:20],
        "error": error,
    }
    return render(request, "lobby/hub.html", context, status=status)


@page_with_form
@player_page
def start_page(request: HttpRequest, game: str, **extra_context: object) -> HttpResponse:
    """Shows `<game>/start.html`, whose two forms open a room or join one."""
    form, error, status = request.POST.get("form", ""), "", 200
    name, code = request.POST.get("name", ""), request.POST.get("code", "")
    if request.method == "POST":
        try:
            if form == "create":
                return redirect(joining.open_room(request, game, name, _picked(request)))
            row = joining.find_room(request, code)
        except Refused as refusal:
            error, status = str(refusal), _status(refusal)
        else:
            try:
                joining.join(request, row, name, _picked(request))
                return redirect(row)
            except NeedsSeatCode as refusal:
                return _join_page(request, row, refusal)
            except Refused as refusal:
                error = str(refusal)
    player, my_people = players.profile(request), people.offered(players.device(request))
    context = {
        **extra_context,
        "game": GAMES[game],
        "my_room": joining.open_room_of(player),
        "my_people": my_people,
        "known_name": my_people[0].name if my_people else "",
        "sent": {"form": form, "name": name[:100], "code": code[:20], "error": error},
    }
    return render(request, f"{GAMES[game].template_folder}/start.html", context, status=status)


@page_with_form
@player_page
def room(request: HttpRequest, code: str, is_screen: bool = False) -> HttpResponse:
    try:
        row = joining.find_room(request, code)
        if code != row.code and request.method != "POST":
            return redirect(reverse("screen" if is_screen else "room", args=[row.code], query=request.GET))
        if is_screen:
            return _room_page(request, row, None)
        if request.method == "POST":
            return _enter(request, row)
        # Someone waiting at the door who then scans the QR code is asked again, and gets straight in.
        inside = joining.is_member if joining.is_invited(request, row) else joining.is_known
        if inside(request, row) and "platz" not in request.GET:
            return _room_page(request, row, players.device(request))
        return _join_page(request, row)
    except Refused as refusal:
        return render(request, "lobby/no_room.html", {"reason": str(refusal)}, status=_status(refusal, 404))


def _enter(request: HttpRequest, row: models.Room) -> HttpResponse:
    try:
        if "seat_code" in request.POST:
            joining.claim_seat(request, row, request.POST.get("seat_code", ""))
        else:
            joining.join(request, row, request.POST.get("name", ""), _picked(request))
    except Refused as refusal:
        return _join_page(request, row, refusal)
    return redirect(row)


def _room_page(request: HttpRequest, row: models.Room, device: Device | None) -> HttpResponse:
    evening = store.read(row.pk).evening
    invitation = invitations.for_request(request, row)
    if not screen.may_look(evening, device, has_token=bool(invitation.token)):
        return _join_page(request, row) if device else _screen_at_the_door(request, row)
    current, regions = frames.drawn(
        evening,
        device,
        invitation,
        None,
        lambda shown: {name: frames.render(part) for name, part in shown.regions.items()},
    )
    context = {
        "game": evening.game,
        "code": row.code,
        "is_screen": device is None,
        "is_table": evening.room.table is not None,
        "screen": current,
        "regions": regions,
    }
    return render(request, "lobby/room.html", context)


def _screen_at_the_door(request: HttpRequest, row: models.Room) -> HttpResponse:
    """A standing table's shared screen is let in once. It waits by reloading, since it may have no socket yet."""
    error = ""
    if request.method == "POST":
        try:
            joining.knock_as_screen(request, row)
            return redirect("screen", row.code)
        except Refused as refusal:
            error = str(refusal)
    evening = store.read(row.pk).evening
    knock = evening.room.knock_of(players.device(request))
    context = {"game": evening.game, "code": row.code, "symbols": knock.symbols if knock else (), "error": error}
    response = render(request, "lobby/table/screen_at_the_door.html", context)
    if knock:
        response["Refresh"] = "2"
    return response


def _join_page(request: HttpRequest, row: models.Room, refusal: Refused | None = None) -> HttpResponse:
    evening = store.read(row.pk).evening
    state, device = evening.room, players.device(request)
    departure = next((d for d in reversed(state.departures) if d.member.device == device), None)
    returning = [d.member.name for d in state.gone_from(device) if d.reason == "left" and not d.device_stayed]
    my_people = people.offered(device)
    known_name = returning[0] if returning and not my_people else ""
    regulars = tables.regulars_on(device, row) if state.table else []
    claiming = "seat_code" in request.POST or "platz" in request.GET
    context: dict[str, Any] = {
        "game": evening.game,
        "code": row.code,
        "invite_query": _invite_query(request, row),
        "host_name": "" if state.table else state.member(state.host).name,
        "is_table": state.table is not None,
        "table_name": state.table.name if state.table and (regulars or joining.is_invited(request, row)) else "",
        "is_regular": bool(regulars),
        "locked": state.locked and not (state.lets_back_in(device) or regulars),
        "returning": returning,
        "running": evening.running is not None,
        "is_member": bool(state.on_device(device)),
        "departure": departure.reason if departure else "",
        "my_people": my_people,
        "seated_elsewhere": [person.name for person in my_people if state.member_for(person.pk)],
        "name": request.POST.get("name", known_name)[:100],
        "name_error": str(refusal) if refusal and not claiming else "",
        "seat_error": str(refusal) if refusal and claiming else "",
        "offer_seat_code": claiming or bool(state.seat_codes) or isinstance(refusal, NeedsSeatCode),
    }
    return render(request, "lobby/join.html", context, status=_status(refusal) if refusal else 200)


@require_safe
@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    """Draws only this server's own links, so that it is no QR service for strangers."""
    try:
        row = joining.find_room(request, code)
    except Refused as refusal:
        raise Http404 from refusal
    origin = request.GET.get("origin", "")
    if origin not in invitations.origins(request):
        raise Http404
    picture = BytesIO()
    symbol = segno.make_qr(f"{origin}{row.get_absolute_url()}{_invite_query(request, row)}", error="m")
    symbol.save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
