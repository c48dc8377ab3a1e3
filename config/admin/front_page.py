"""What the admin's front page says: what to do first, which keys are set, and which jobs are running."""

from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse

from cases.logic.world import Character, Location
from cases.media.art.animals import picture_url
from cases.media.art.scenery import scene_url
from cases.models import Campaign
from cases.models.commissions import Commission, Piece
from cases.models.providers import ProviderKey
from cases.models.sagas import Saga
from cases.providers import keys


class Entry(NamedTuple):
    title: str
    text: str
    url: str
    is_good: bool = True
    picture: str = ""


# Each with the permission that it needs.
FIRST_STEPS = (
    ("cards.change_deck", "Eigene Karten", "Schreib eure Familienwitze in einen Stapel.", "cards_deck_changelist"),
    ("cases.add_animal", "Ein eigenes Tier", "Name und Tierart genügen, das Spiel zeichnet es.", "cases_animal_add"),
    ("cases.add_city", "Eure Stadt", "Trag eure Lieblingsorte ein, und Wimpy ermittelt dort.", "cases_city_add"),
    ("cases.add_saga", "Eine Saga", "Mehrere Fälle, ein Drahtzieher. Ein Name reicht zum Anfangen.", "cases_saga_add"),
)
PROVIDERS = {
    "anthropic": ("Claude", "schreibt neue Fälle und spricht für die Tiere"),
    "elevenlabs": ("ElevenLabs", "liest Erzählertexte und Karten vor"),
    "openai": ("OpenAI", "malt Tiere, Orte und Dinge"),
}
MOST_JOBS = 10


def context(request: HttpRequest) -> dict[str, Any]:
    user, jobs = request.user, _jobs(request)
    steps = [
        Entry(title, text, reverse(f"admin:{page}"), picture=picture)
        for (may, title, text, page), picture in zip(FIRST_STEPS, _pictures(), strict=True)
        if user.has_perm(may)
    ]
    is_busy = any(job.is_good for job in jobs)
    return {"first_steps": steps, "keys": _keys() if user.is_superuser else [], "jobs": jobs, "is_busy": is_busy}


def _pictures() -> list[str]:
    animal = picture_url(Character(name="Puschel", species="Fuchs"), "happy", "head")
    town = scene_url(Location(name="Marktplatz", where="auf dem Marktplatz"), "Lübeck")
    return [static("cards/box.svg"), animal, town, static("detective/box.svg")]


def _keys() -> list[Entry]:
    stored, page = set(ProviderKey.objects.values_list("pk", flat=True)), reverse("admin:cases_providerkey_changelist")
    return [
        Entry(name, purpose, page, bool(keys.from_environment(provider)) or provider in stored)
        for provider, (name, purpose) in PROVIDERS.items()
    ]


def _jobs(request: HttpRequest) -> list[Entry]:
    """Those at work, and stories that could not be made."""
    jobs, user = [], request.user
    for model in (Saga, Campaign):
        kind = model._meta.model_name
        if user.has_perm(f"cases.view_{kind}") or user.has_perm(f"cases.change_{kind}"):
            unfinished = model.objects.filter(status__in=(*model.BUSY, model.Status.FAILED))
            for pk, name, status, progress in unfinished.values_list("pk", "name", "status", "progress")[:MOST_JOBS]:
                jobs.append(Entry(name, progress, reverse(f"admin:cases_{kind}_change", args=[pk]), status != "failed"))
    orders = Commission.objects.filter(kind__in=[k for k in Commission.Kind if user.has_perm(f"cases.order_{k}")])
    counted = orders.annotate(size=Count("pieces"), waiting=Count("pieces", filter=Q(pieces__state__in=Piece.OPEN)))
    for order in counted.filter(waiting__gt=0)[:MOST_JOBS]:
        progress = f"{order.get_kind_display()}: {order.size - order.waiting} von {order.size}"
        jobs.append(Entry(order.title, progress, reverse("admin:cases_commission_change", args=[order.pk])))
    return jobs
