"""Storing a curator's plan, and publishing a new edition to players."""

from collections.abc import Sequence

from django.db import transaction

from cases.catalogue import casting
from cases.logic.case import Case
from cases.models.sagas import Saga, SagaEdition
from cases.sagas import narrations, spoilers
from cases.sagas.logic.edition import Edition
from cases.sagas.logic.plan import EPILOGUE, Plan, slots


@transaction.atomic
def save_plan(saga: Saga, plan: Plan) -> None:
    """Saves the saga with it. Staging reaches players at once; what shapes the cases waits for the next making."""
    stored = Saga.objects.select_for_update().filter(pk=saga.pk).first() or saga
    # A form may be older than the last word of a job.
    for column in ("edition", "status", "progress", "lease", "lease_until", "sealed_writings"):
        setattr(saga, column, getattr(stored, column))
    before = stored.plan
    plan = plan.but(seed=plan.seed or before.seed or casting.new_seed())
    saga.plan = plan
    is_made = False
    if saga.edition and (edition := saga.edition.open()).is_made_of(plan):
        saga.edition.close(edition.staged(plan))
        saga.edition.save(update_fields=["seal"])
        is_made = True
    if before.fingerprint != plan.fingerprint:
        saga.status = Saga.Status.READY if is_made else Saga.Status.DRAFT
        saga.lease = saga.lease_until = None
        saga.progress = "" if is_made or not saga.edition else "Geändert. Gespielt wird noch die vorige Fassung."
    saga.save()
    spoilers.review(saga)


def write_text(saga: Saga, slot: str, label: str, text: str) -> None:
    narrations.write(saga, slot, text, label=f"{saga.name}: {label}")


def retire(saga: Saga) -> None:
    """Leaves the narrator's present texts with the edition, for those who finish it."""
    if previous := saga.edition:
        old, told = previous.open(), narrations.read_all(saga)
        previous.close(old.but(texts=old.texts | {slot: one.text for slot, one in told.items() if one.text}))
        previous.save(update_fields=["seal"])


def texts_with(saga: Saga, edition: Edition) -> dict[str, str]:
    """The curator's own texts stay. Those that the last edition brought make way for the new ones."""
    told, brought = narrations.read_all(saga), saga.edition.open().texts if saga.edition else {}
    texts = {}
    for slot in slots(len(edition.plan.chapters)):
        own = told[slot].text if slot in told and told[slot].text != brought.get(slot) else ""
        texts[slot] = (own if slot == EPILOGUE else edition.discretion.scrub(own)) or edition.texts[slot]
    return texts


@transaction.atomic
def publish(saga: Saga, edition: Edition, cases: Sequence[Case]) -> None:
    texts, labels = texts_with(saga, edition), slots(len(edition.plan.chapters))
    retire(saga)
    saga.edition = SagaEdition.keep(saga, edition, cases)
    saga.save(update_fields=["edition"])
    saga.narrations.exclude(slot__in=labels).delete()
    for slot, label in labels.items():
        write_text(saga, slot, label, texts[slot])
    spoilers.review(saga)
