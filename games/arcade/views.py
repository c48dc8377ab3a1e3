"""A game's page, and the two requests that start and finish a run."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.arcade import scores
from games.arcade.models import Run
from games.arcade.rules.machines import MACHINES, Machine
from lobby import people, players
from lobby.models import Person
from lobby.players import player_page
from lobby.rules.base import Refused

POINTS = forms.IntegerField(min_value=0)


def _known_person(request: HttpRequest) -> Person | None:
    person = people.playing(players.device(request))
    return person if person and person.has_name else None


def _signer(request: HttpRequest) -> Person | None:
    device = players.device(request)
    if "person" in request.POST:
        return people.picked(device, request.POST.get("person", ""))
    if "name" in request.POST:
        return people.named(device, request.POST.get("name", ""), players.household(request))
    return None


def _lists(machine: Machine, me: Person | None) -> dict[str, Any]:
    return {
        "today": scores.ranking(scores.today(machine), me),
        "all_time": scores.ranking(scores.all_time(machine), me),
    }


def _refusal(reason: str, status: int) -> HttpResponse:
    return JsonResponse({"refusal": reason}, status=status)


@require_safe
@player_page
def play(request: HttpRequest, key: str) -> HttpResponse:
    machine = MACHINES[key]
    return render(request, "arcade/play.html", {"machine": machine, **_lists(machine, _known_person(request))})


@require_POST
@player_page
def start_run(request: HttpRequest, key: str) -> HttpResponse:
    try:
        run = scores.start(MACHINES[key], players.device(request), players.household(request))
    except Refused as refusal:
        return _refusal(str(refusal), 429)
    return JsonResponse({"url": reverse("arcade-run", args=[run.pk]), "seed": run.seed})


@require_POST
@player_page
def finish_run(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """The points count from the first request on. Who it was may follow, or be changed, in a later one."""
    run = Run.objects.filter(pk=run_id, device=players.device(request)).first()
    if run is None:
        return _refusal("Diesen Lauf kennt der Server nicht. Starte bitte einen neuen.", 404)
    try:
        scores.finish(run, POINTS.clean(request.POST.get("points")))
        if person := _signer(request) or (_known_person(request) if run.points and not run.person else None):
            scores.sign(run, person)
    except forms.ValidationError:
        return _refusal("Die Punkte müssen eine ganze Zahl ab 0 sein.", 400)
    except Refused as refusal:
        return _refusal(str(refusal), 400)
    lists = render_to_string("arcade/scores.html", _lists(run.machine, run.person or _known_person(request)))
    picks = render_to_string("arcade/picks.html", {"my_people": people.offered(run.device)})
    return JsonResponse({"scores": lists, "picks": picks, "name": run.name, "verdict": scores.verdict(run)})
