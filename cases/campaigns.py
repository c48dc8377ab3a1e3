"""Ordering a campaign, and the job that makes its case."""

from datetime import timedelta
from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django_tasks import task

from cases import casting, seal
from cases.logic import generator
from cases.logic.case import Case
from cases.logic.order import Impossible, Order
from cases.logic.world import Frozen
from cases.models import Campaign, SealedCase
from cases.providers import claude

USUAL_SUSPECTS = 5
# Longer than writing a kit and repairing it can take.
LEASE = timedelta(minutes=8)
ORDER_SIZE_CLASS = 8192
WAITING = "Wartet auf den Start …"


class Wishes(Frozen):
    """The secret part of an order."""

    culprit: str = ""
    motive: str = ""


def seal_wishes(campaign: Campaign, wishes: Wishes) -> None:
    campaign.sealed_order = seal.close(wishes.model_dump_json().encode(), campaign.owner, ORDER_SIZE_CLASS)


def open_wishes(campaign: Campaign) -> Wishes:
    if not campaign.sealed_order:
        return Wishes()
    return Wishes.model_validate_json(seal.open_(campaign.sealed_order, campaign.owner))


def place_order(campaign: Campaign) -> None:
    """The job's only argument is the id: the job table is not sealed."""
    _report(Campaign.objects.filter(pk=campaign.pk), WAITING, status=Campaign.Status.ORDERED, lease_until=None)
    transaction.on_commit(lambda: make_campaign.enqueue(str(campaign.pk)))


def resume_orders() -> None:
    """Takes up what a killed process left behind. A job too many finds the order taken, and does nothing."""
    expired = Campaign.objects.filter(status=Campaign.Status.WORKING, lease_until__lt=timezone.now())
    expired.update(status=Campaign.Status.ORDERED, progress=WAITING, lease_until=None)
    for campaign_id in Campaign.objects.filter(status=Campaign.Status.ORDERED).values_list("pk", flat=True):
        make_campaign.enqueue(str(campaign_id))


@task()
def make_campaign(campaign_id: str) -> None:
    free = Q(status=Campaign.Status.ORDERED) | Q(status=Campaign.Status.WORKING, lease_until__lt=timezone.now())
    lease = {"status": Campaign.Status.WORKING, "lease_until": timezone.now() + LEASE}
    if not Campaign.objects.filter(free, pk=campaign_id).update(**lease, progress="Die Besetzung wird gewählt …"):
        return
    # Empty once the order has been placed anew or taken over, so that a slow worker cannot undo a newer one.
    ours = Campaign.objects.filter(pk=campaign_id, **lease)
    try:
        case, remark = _make(ours)
    except Campaign.DoesNotExist:
        return
    except (Impossible, seal.SealBroken) as reason:
        _report(ours, str(reason), status=Campaign.Status.FAILED)
        return
    with transaction.atomic():
        if ours.select_for_update().first():
            _report(ours, remark, status=Campaign.Status.READY, case=SealedCase.keep(case))


def _draw_order(campaign: Campaign, seed: str, culprit: str) -> Order:
    difficulty: Any = campaign.difficulty
    cast, items = list(campaign.cast.all()), list(campaign.items.all())
    return casting.draw_order(
        seed, difficulty, USUAL_SUSPECTS, cast=cast, city=campaign.city, items=items, culprit=culprit
    )


def _make(ours: QuerySet[Campaign]) -> tuple[Case, str]:
    campaign = ours.get()
    seed, wishes = casting.new_seed(), open_wishes(campaign)
    order = _draw_order(campaign, seed, wishes.culprit)
    cause = "Ohne Claude-Schlüssel fließt das Thema nicht ein." if campaign.theme else ""
    if async_to_sync(claude.is_available)():
        _report(ours, "Claude schreibt die Geschichte …")
        kit, cause = async_to_sync(claude.write_kit)(
            cast=order.suspects,
            city=order.city,
            places=order.places,
            theme=campaign.theme,
            tone=order.tone,
            motive=wishes.motive,
            who=(),
        )
        if kit:
            return generator.generate(order, kit, seed, **wishes.model_dump()), "Claude hat die Geschichte geschrieben."
    case = casting.with_built_in_kit(order, seed, culprit=wishes.culprit, motive=wishes.motive)
    return case, f"Mit einer eingebauten Geschichte. {cause}".strip()


def _report(campaign: QuerySet[Campaign], progress: str, **columns: object) -> None:
    campaign.update(progress=progress[:300], **columns)
