"""The job that makes a campaign's case, and the curator's secret choices for it."""

from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import QuerySet

from cases import seal
from cases.catalogue import casting
from cases.logic import generator
from cases.logic.case import Case
from cases.logic.spec import CaseSpec
from cases.models import Campaign, SealedCase
from cases.providers import claude
from common.frozen import Frozen

USUAL_SUSPECTS = 5
CHOICES_SIZE_CLASS = 8192


class SecretChoices(Frozen):
    """What a curator chose that would give the solution away. It is stored under seal."""

    culprit: str = ""
    motive: str = ""


def seal_choices(campaign: Campaign, choices: SecretChoices) -> None:
    campaign.sealed_order = seal.close(choices.model_dump_json().encode(), campaign.owner, CHOICES_SIZE_CLASS)


def open_choices(campaign: Campaign) -> SecretChoices:
    if not campaign.sealed_order:
        return SecretChoices()
    return SecretChoices.model_validate_json(seal.open_(campaign.sealed_order, campaign.owner))


def make(ours: QuerySet[Campaign]) -> None:
    ours.update(progress="Die Besetzung wird gewählt …")
    case, remark = _write(ours)
    with transaction.atomic():
        ours.select_for_update().get()
        ours.update(status=Campaign.Status.READY, progress=remark, case=SealedCase.keep(case))


def _draw_spec(campaign: Campaign, seed: str, culprit: str) -> CaseSpec:
    difficulty: Any = campaign.difficulty
    cast, items = list(campaign.cast.all()), list(campaign.items.all())
    return casting.draw_spec(
        seed,
        difficulty,
        USUAL_SUSPECTS,
        cast=cast,
        city=campaign.city,
        items=items,
        culprit=culprit,
        kind=campaign.kind,
    )


def _write(ours: QuerySet[Campaign]) -> tuple[Case, str]:
    campaign = ours.get()
    seed, choices = casting.new_seed(), open_choices(campaign)
    spec = _draw_spec(campaign, seed, choices.culprit)
    cause = "Ohne Claude-Schlüssel fließt das Thema nicht ein." if campaign.theme else ""
    if async_to_sync(claude.is_available)():
        ours.update(progress="Claude schreibt die Geschichte …")
        kit, cause = async_to_sync(claude.write_kit)(
            kind=spec.kind,
            cast=spec.suspects,
            city=spec.city,
            places=spec.places,
            theme=campaign.theme,
            tone=spec.tone,
            motive=choices.motive,
            who=(),
        )
        if kit:
            return generator.generate(spec, kit, seed, **choices.model_dump()), "Claude hat die Geschichte geschrieben."
    case = casting.with_built_in_kit(spec, seed, culprit=choices.culprit, motive=choices.motive)
    return case, f"Mit einer eingebauten Geschichte. {cause}".strip()
