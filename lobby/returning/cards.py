"""Requests as an approver sees them."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cache, partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from lobby import belongings, players
from lobby.models import Person, ReturnRequest
from lobby.returning import answering, asking
from lobby.returning.approvers import Approver, HostPage
from lobby.rules import names
from lobby.rules.base import Refused

CARDS_SHOWN = 12
SUGGESTIONS_SHOWN = 5


@dataclass(frozen=True)
class Candidate:
    """A person, with what tells them from another of that name."""

    person: Person
    things: list[tuple[int, str, str]]
    tables: list[str]

    @property
    def last_seen(self) -> date:
        return timezone.localdate(self.person.seen_at)


@dataclass(frozen=True)
class Card:
    asked: ReturnRequest
    candidates: list[Candidate]
    # The table's other regulars, in case the name was mistyped.
    others: list[Person]
    # Someone else waits under the same name.
    has_twin: bool
    # One of the candidates has just come back on another device.
    is_late: bool
    is_near: bool
    may_refuse: bool


def candidate(person: Person, *, with_tables: bool) -> Candidate:
    things = [thing for app, owned in belongings.of(person).items() if app != "lobby" for thing in owned.things]
    tables = person.rooms.filter(closed_at=None, table__isnull=False).values_list("table__name", flat=True)
    return Candidate(person, things, list(tables[:3]) if with_tables else [])


def respond(request: HttpRequest, approver: Approver) -> HttpResponse:
    """The HTML that `static/lobby/returning/nods.js` polls for. A POST answers a request first."""
    message, status = "", 200
    if request.method == "POST":
        try:
            message = answering.answer(approver, players.device(request), request.POST.get("answer", ""))
        except Refused as refusal:
            message, status = str(refusal), 404 if isinstance(refusal, answering.NotWaiting) else 403
    waiting, is_host = approver.requests(), isinstance(approver, HostPage)
    asked_as = Counter(names.key(asked.name) for asked in waiting)
    lately = ReturnRequest.objects.filter(expires_at__gt=timezone.now() - asking.LIFE).exclude(person=None)
    cards, just_back = [], set(lately.values_list("person", flat=True)) if waiting else set()
    described = cache(partial(candidate, with_tables=is_host))
    for asked in waiting[:CARDS_SHOWN]:
        meant = approver.suggestions(asked)[:SUGGESTIONS_SHOWN]
        card = Card(
            asked=asked,
            candidates=[described(person) for person in meant],
            others=[person for person in approver.regulars(asked) if person not in meant],
            has_twin=asked_as[names.key(asked.name)] > 1,
            is_late=any(person.pk in just_back for person in meant),
            is_near=asked.network == players.network(request),
            may_refuse=approver.may_refuse(asked),
        )
        cards.append(card)
    context = {"cards": cards, "more": len(waiting) - len(cards), "message": message, "is_host": is_host}
    return render(request, "lobby/returning/cards.html", context, status=status)
