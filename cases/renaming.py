"""Whichever way an entry of the catalogue is renamed, sagas, arcs and campaigns follow in the same transaction."""

import re
from contextlib import suppress
from typing import Any

from django.db import models, transaction
from django.dispatch import receiver

from cases.jobs import campaigns
from cases.models import Animal, Campaign, City, Item, Place
from cases.models.arcs import Arc
from cases.models.catalogue import FormerName, name_changed
from cases.models.sagas import Saga, SagaEdition
from cases.sagas.logic.renaming import Renaming
from cases.seal import SealBroken


@receiver(name_changed)
def follow(entry: models.Model, old: str, new: str, **signal: Any) -> None:
    if isinstance(entry, Animal):
        FormerName.objects.update_or_create(name=old, defaults={"animal": entry})
        _rename_in_opinions(old, new)
    _rename(_renaming(entry, {old: new}))


def _rename_in_opinions(old: str, new: str) -> None:
    name = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
    for pk, text in Animal.objects.exclude(opinions="").values_list("pk", "opinions"):
        lines = [_renamed_opinion(line, name, old, new) for line in text.splitlines()]
        if lines != text.splitlines():
            Animal.objects.filter(pk=pk).update(opinions="\n".join(lines))


def _renamed_opinion(line: str, name: re.Pattern[str], old: str, new: str) -> str:
    about, _, words = line.partition(":")
    return f"{new}:{name.sub(lambda _: new, words)}" if about.strip().casefold() == old.casefold() else line


def _renaming(entry: models.Model, names: dict[str, str]) -> Renaming:
    match entry:
        case Animal():
            return Renaming(animals=names)
        case City():
            return Renaming(cities=names)
        case Place():
            return Renaming(places={entry.city.name: names})
        case Item():
            return Renaming(things=names)
    return Renaming(secrets=names)


@transaction.atomic
def _rename(renaming: Renaming) -> None:
    """A seal that does not open is left as it is."""
    for saga in Saga.objects.select_for_update().iterator(20):
        with suppress(SealBroken):
            if (plan := renaming.apply(saga.plan)) != saga.plan:
                saga.plan = plan
                saga.save(update_fields=["sealed_plan"])
    for row in SagaEdition.objects.select_for_update().iterator(5):
        with suppress(SealBroken):
            before = row.open().but(draws=row.draws())
            if (edition := before.renamed(renaming)) != before:
                row.close(edition)
                row.save(update_fields=["seal"])
    for arc in Arc.objects.select_for_update():
        with suppress(SealBroken):
            if (arc_plan := arc.plan.renamed(renaming)) != arc.plan:
                arc.plan = arc_plan
                arc.save(update_fields=["sealed_plan"])
    for campaign in Campaign.objects.select_for_update():
        with suppress(SealBroken):
            if (wishes := campaigns.open_choices(campaign)).culprit in renaming.animals:
                campaigns.seal_choices(campaign, wishes.but(culprit=renaming.animal(wishes.culprit)))
                campaign.save(update_fields=["sealed_order"])
