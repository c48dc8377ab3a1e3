"""„Wer spielt?“, the page for choosing and editing the people on a device."""

from contextlib import suppress
from datetime import timedelta
from math import ceil

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.views.decorators.http import require_http_methods

from lobby import belongings, joining, limits, merging, move_codes, people, person_changes, players
from lobby.models import Holding, Person
from lobby.players import player_page
from lobby.rules import names
from lobby.rules.base import Refused
from lobby.rules.faces import FACES


@require_http_methods(["GET", "HEAD", "POST"])
@player_page
def who_page(request: HttpRequest) -> HttpResponse:
    """`zurueck` is the page that one came from, and `person` someone to edit other than the one who is playing.

    `dazu` asks whether to merge that one into them.
    """
    return answer(request, request.POST, players.way_back(request))


def answer(request: HttpRequest, form: QueryDict, back: str) -> HttpResponse:
    device, task, error, status = players.device(request), form.get("task", ""), "", 200
    try:
        if task:
            shown = _do(request, task, form)
            if task in ("choose", "move_here"):
                return redirect(back)
            query = {"zurueck": back, **({"person": str(shown.pk)} if shown else {})}
            return redirect(reverse("who", query=query, fragment="gesicht" if task in ("add", "face") else None))
    except people.NotHeld as reason:
        error, status = str(reason), 404
    except Refused as reason:
        error = str(reason)
    here = people.on_device(device)
    wanted = form.get("person") or request.GET.get("person")
    person = next((one for one in here if str(one.pk) == wanted), here[0] if here else None)
    twin = next((one for one in here if one != person and str(one.pk) == request.GET.get("dazu")), None)
    context = {
        "people": here,
        "person": person,
        "faces": FACES,
        "owned": belongings.of(person) if person else {},
        "elsewhere": [_described(holding) for holding in people.held_elsewhere(device, person)] if person else [],
        "twin": twin,
        "twin_owns": belongings.of(twin) if twin else {},
        "moving": [
            (one, code, ceil((one.move_code_until - timezone.now()) / timedelta(hours=1)))
            for one in here
            if one.move_code_until and (code := move_codes.valid(one))
        ],
        "my_room": joining.open_room_of(players.profile(request)),
        "back": back,
        "action": reverse("who", query={"zurueck": back}),
        "task": task,
        "sent": form,
        "error": error,
    }
    return render(request, "lobby/who.html", context, status=status)


def _described(holding: Holding) -> tuple[int, str, str]:
    """Its id, when it got the person, and when it last chose them."""
    given, chosen = (
        date_format(timezone.localtime(moment), "j. F Y, G:i") if moment else ""
        for moment in (holding.given_at, holding.chosen_at)
    )
    return holding.pk, given, chosen


def _do(request: HttpRequest, task: str, form: QueryDict) -> Person | None:
    """Gives the person whom the page is to show next, unless that is the one who is playing."""
    device, household = players.device(request), players.household(request)
    if task == "add":
        people.choose(device, people.create(device, names.clean(form.get("name", "")), household))
        return None
    if task == "move_here":
        if not limits.WRONG_MOVE_CODES.take(household):
            raise Refused(
                "Das waren zu viele Versuche in kurzer Zeit. Mach eine Pause und versuch es dann noch einmal."
            )
        move_codes.redeem(device, form.get("code", ""))
        return None
    try:
        person = people.picked(device, form.get("person", ""))
    except people.NotHeld:
        # The second tap finds them gone, which is what was asked for.
        if task in ("delete", "let_go"):
            return None
        raise
    match task:
        case "choose":
            people.choose(device, person)
        case "rename":
            people.rename(device, person, form.get("name", ""))
            person_changes.show_in_rooms(person)
        case "face":
            people.change_face(person, form.get("face", ""))
            person_changes.show_in_rooms(person)
        case "move_code":
            move_codes.issue(person)
        case "reset":
            belongings.reset(person, form.get("game", ""))
        case "let_go":
            people.let_go(device, person)
        case "take_back":
            for holding in people.held_elsewhere(device, person):
                if str(holding.pk) == form.get("holding"):
                    person_changes.take_back(device, holding)
        case "merge":
            # The second tap finds the other one gone.
            with suppress(people.NotHeld):
                merging.merge(person, people.picked(device, form.get("other", "")))
        case "delete":
            person_changes.delete(person)
    return person
