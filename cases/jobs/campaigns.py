"""A campaign's sealed wishes, and making its case."""

from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import QuerySet

from cases import seal
from cases.catalogue import casting
from cases.logic import generator
from cases.logic.case import Case
from cases.logic.order import Order
from cases.logic.world import Frozen
from cases.models import Campaign, SealedCase
from cases.providers import claude

USUAL_SUSPECTS = 5
ORDER_SIZE_CLASS = 8192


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


def make(ours: QuerySet[Campaign]) -> None:
    case, remark = _write(ours)
    with transaction.atomic():
        ours.select_for_update().get()
        ours.update(status=Campaign.Status.READY, progress=remark, case=SealedCase.keep(case))


def _draw_order(campaign: Campaign, seed: str, culprit: str) -> Order:
    difficulty: Any = campaign.difficulty
    cast, items = list(campaign.cast.all()), list(campaign.items.all())
    return casting.draw_order(
        seed, difficulty, USUAL_SUSPECTS, cast=cast, city=campaign.city, items=items, culprit=culprit
    )


def _write(ours: QuerySet[Campaign]) -> tuple[Case, str]:
    campaign = ours.get()
    seed, wishes = casting.new_seed(), open_wishes(campaign)
    order = _draw_order(campaign, seed, wishes.culprit)
    cause = "Ohne Claude-Schlüssel fließt das Thema nicht ein." if campaign.theme else ""
    if async_to_sync(claude.is_available)():
        ours.update(progress="Claude schreibt die Geschichte …")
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
