"""What the admin's front page says: what to do first, which keys are set, and which jobs are running."""

from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse

from cases.logic.world import Character, Location
from cases.media.art.animals import picture_url
from cases.media.art.scenery import scene_url
from cases.models import Campaign
from cases.models.jobs import Job
from cases.models.media_jobs import MediaJob
from cases.models.providers import ProviderKey
from cases.models.sagas import Saga
from cases.providers import keys


class Entry(NamedTuple):
    title: str
    text: str
    url: str
    is_good: bool = True
    picture: str = ""


# The permission that a step needs, its title, its text, and the name of its admin page.
FIRST_STEPS = (
    ("cases.add_story", "Eigene Geschichte", "Euer Fall, mit euren Zimmern und Kuscheltieren.", "cases_story_add"),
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
    cake = reverse("story-object", args=["eaten-cake", "after"])
    return [cake, static("cards/box.svg"), animal, town, static("detective/box.svg")]


def _keys() -> list[Entry]:
    stored, page = set(ProviderKey.objects.values_list("pk", flat=True)), reverse("admin:cases_providerkey_changelist")
    return [
        Entry(name, purpose, page, bool(keys.from_environment(provider)) or provider in stored)
        for provider, (name, purpose) in PROVIDERS.items()
    ]


def _jobs(request: HttpRequest) -> list[Entry]:
    """The busy jobs that this user may see, and the sagas and campaigns that failed."""
    user = request.user
    shown: list[QuerySet[Any]] = [
        model.with_progress().filter(status__in=(*Job.BUSY, Job.Status.FAILED))
        for model in (Saga, Campaign)
        if any(user.has_perm(f"cases.{verb}_{model._meta.model_name}") for verb in ("view", "change"))
    ]
    shown.append(MediaJob.with_progress().filter(status__in=Job.BUSY, kind__in=MediaJob.kinds_for(user)))
    return [_entry(job) for jobs in shown for job in jobs[:MOST_JOBS]]


def _entry(job: Job) -> Entry:
    url = reverse(f"admin:cases_{job._meta.model_name}_change", args=[job.pk])
    return Entry(str(job), job.progress_text, url, job.is_busy)
