"""A standing table's pages: its chronicle for everyone who belongs to it, and what only its owner may do."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from lobby import chronicle, joining, models, players, tables
from lobby.players import player_page
from lobby.rules import table as table_rules
from lobby.rules.base import Refused
from lobby.rules.room import Room


def _own_table(request: HttpRequest, code: str) -> models.Table:
    """To anyone else it is as if there were none."""
    try:
        row = joining.find_room(request, code)
    except Refused as refusal:
        raise Http404 from refusal
    if not tables.is_open_to(players.device(request), row):
        raise Http404
    return get_object_or_404(models.Table.objects.select_related("room"), room=row)


def _page(request: HttpRequest, table: models.Table, name: str, context: dict[str, Any]) -> HttpResponse:
    shared = {
        "table": table,
        "code": table.room.code,
        "latest_season": table_rules.of(Room.model_validate_json(table.room.state)).season,
    }
    return render(request, f"lobby/table/{name}.html", shared | context)


@require_safe
@player_page
def season(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    table = _own_table(request, code)
    latest = table_rules.of(Room.model_validate_json(table.room.state)).season
    seasons = sorted({latest, *table.evenings.values_list("season", flat=True)})
    if (number := number or latest) not in seasons:
        raise Http404
    context = {
        "number": number,
        "seasons": seasons,
        "season": chronicle.season(table, number),
        "regulars": tables.regulars(table.room),
        "is_owner": tables.is_owned_on(players.device(request), table.room),
    }
    return _page(request, table, "season", context)


@require_safe
@player_page
def evening(request: HttpRequest, code: str, number: int) -> HttpResponse:
    table = _own_table(request, code)
    row = get_object_or_404(table.evenings, number=number)
    numbers = table.evenings.order_by("number").values_list("number", flat=True)
    context = {
        "evening": chronicle.evening(row),
        "season": row.season,
        "earlier": numbers.filter(number__lt=number).last(),
        "later": numbers.filter(number__gt=number).first(),
    }
    return _page(request, table, "evening", context)


@require_http_methods(["GET", "HEAD", "POST"])
@player_page
def manage(request: HttpRequest, code: str) -> HttpResponse:
    """A GET with a task asks for confirmation, and a POST carries it out."""
    sent = request.POST if request.method == "POST" else request.GET
    task, error = sent.get("task", ""), ""
    try:
        table = _own_table(request, code)
    except Http404:
        # A second tap finds it gone, and the browser shows the second answer.
        if task == "delete" and request.method == "POST":
            return redirect("hub")
        raise
    regulars = tables.regulars(table.room)
    if task == "hand_over" and regulars and str(regulars[0].pk) == sent.get("person"):
        return redirect("table", table.room.code)
    if not tables.is_owned_on(players.device(request), table.room):
        raise PermissionDenied
    owner, *others = regulars
    person = next((other for other in others if str(other.pk) == sent.get("person")), None)
    if task in ("remove", "hand_over") and person is None:
        return redirect("table-manage", table.room.code)
    if request.method == "POST":
        try:
            return _carry_out(request, table.room, task, person)
        except Refused as refusal:
            error = str(refusal)
    results = models.Result.objects.filter(memory__evening__table=table)
    context = {
        "task": task,
        "error": error,
        "owner": owner,
        "others": others,
        "person": person,
        "typed_name": sent.get("name", table.name)[:100],
        "evenings": table.evenings.count(),
        "wins": list(results.filter(person=person).values_list("wins", flat=True)),
    }
    is_question = task in ("season", "invitation", "remove", "hand_over", "delete")
    return _page(request, table, "confirm" if is_question else "manage", context)


def _carry_out(request: HttpRequest, row: models.Room, task: str, person: models.Person | None) -> HttpResponse:
    match task:
        case "rename":
            tables.change(row, name=table_rules.clean_name(request.POST.get("name", "")))
        case "season" if (number := request.POST.get("season", "")).isdecimal() and len(number) < 10:
            tables.begin_season(row, int(number))
        case "invitation":
            tables.renew_invitation(row)
        case "remove" if person:
            tables.remove_person(row, person.pk, keeps_invitation="keep_invitation" in request.POST)
            return redirect("table-manage", row.code)
        case "hand_over" if person:
            tables.change(row, owner=person.pk)
        case "delete":
            tables.delete(row)
            return redirect("hub")
        case _:
            raise Refused("Das hat der Server nicht verstanden. Lade die Seite bitte neu.")
    return redirect("table", row.code)
