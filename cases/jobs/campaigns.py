"""The job that makes a campaign's case, and the curator's secret choices for it."""

from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import QuerySet

from cases import seal
from cases.catalogue import casting, stories
from cases.logic import generator, variety
from cases.logic.case import Case
from cases.logic.kinds import all_kinds
from cases.logic.kit import built_in_kits
from cases.logic.spec import CaseSpec, Impossible
from cases.media.art import objects
from cases.models import Campaign, SealedCase
from cases.providers import claude
from common.frozen import Frozen

USUAL_SUSPECTS = 5
CHOICES_SIZE_CLASS = 8192


class SecretChoices(Frozen):
    """What a curator chose that would give the solution away. It is stored under seal."""

    culprit: str = ""
    motive: str = ""


def usual_suspects(kind: str) -> int:
    return min(USUAL_SUSPECTS, all_kinds()[kind].sizes[-1]) if kind else USUAL_SUSPECTS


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
        case = case.but(story_object=ours.select_for_update().get().chosen_object)
        ours.update(status=Campaign.Status.READY, progress=remark, case=SealedCase.keep(case))


@transaction.atomic
def show_chosen_object(campaign: Campaign) -> None:
    """In a new revision of its case, if that shows another. A case that is being made gets it when it is done."""
    row = Campaign.objects.select_for_update().filter(pk=campaign.pk)
    stored = row.get()
    if stored.case and (case := stored.case.open()).story_object != stored.chosen_object:
        row.update(case=SealedCase.keep(case.but(story_object=stored.chosen_object)))


def _drawn_story(campaign: Campaign) -> str:
    """The key of the built-in kit whose drawing was chosen, or ""."""
    return next((key for key, kit in built_in_kits().items() if kit.drawing == campaign.drawing), "")


def check_story(key: str, kind: str) -> None:
    """Raises `Impossible` if a chosen story does not serve a chosen kind."""
    if key and kind and not all_kinds()[kind].is_served_by(stories.chosen(key)):
        raise Impossible(f"Diese Geschichte gibt es nicht als „{all_kinds()[kind].title}“. Wähle eine andere Art.")


def check(campaign: Campaign) -> None:
    """Raises `Impossible` if the catalogue cannot cast this stored order."""
    _draw_spec(campaign, casting.new_seed(), "")


def trial_case(campaign: Campaign) -> Case:
    """For a campaign with a chosen story: a case like its own, which tells nothing of who did it there."""
    seed = casting.new_seed()
    case = casting.with_story(_draw_spec(campaign, seed, ""), seed, campaign.story, scene=campaign.scene)
    return case.but(story_object=campaign.chosen_object)


def _draw_spec(campaign: Campaign, seed: str, culprit: str) -> CaseSpec:
    story = campaign.story or _drawn_story(campaign)
    kit = stories.chosen(story) if story else None
    # Chance avoids these, as it does kinds that were just played.
    untold = [key for key, kind in variety.playable_kinds().items() if kit and not kind.is_served_by(kit)]
    difficulty: Any = campaign.difficulty
    cast, items = list(campaign.cast.all()), list(campaign.items.all())
    return casting.draw_spec(
        seed,
        difficulty,
        usual_suspects(campaign.kind),
        cast=cast,
        city=campaign.city,
        items=items,
        culprit=culprit,
        kind=campaign.kind,
        kinds_played=untold,
    )


def _theme(campaign: Campaign) -> str:
    if campaign.drawing not in objects.drawn():
        return campaign.theme
    return f"{campaign.theme} Die Tat ist die der Zeichnung „{campaign.drawing}“.".strip()


def _write(ours: QuerySet[Campaign]) -> tuple[Case, str]:
    campaign = ours.get()
    seed, choices = casting.new_seed(), open_choices(campaign)
    spec = _draw_spec(campaign, seed, choices.culprit)
    if campaign.story:
        case = casting.with_story(spec, seed, campaign.story, scene=campaign.scene, **choices.model_dump())
        return case, f"Mit der Geschichte „{case.title}“."
    cause = "Ohne Claude-Schlüssel fließt das Thema nicht ein." if campaign.theme else ""
    if async_to_sync(claude.is_available)():
        ours.update(progress="Claude schreibt die Geschichte …")
        kit, cause = async_to_sync(claude.write_kit)(
            kind=spec.kind,
            cast=spec.suspects,
            city=spec.city,
            places=spec.places,
            theme=_theme(campaign),
            tone=spec.tone,
            motive=choices.motive,
            who=(),
        )
        if kit:
            return generator.generate(spec, kit, seed, **choices.model_dump()), "Claude hat die Geschichte geschrieben."
    story = _drawn_story(campaign)
    others = [key for key in stories.playing() if story and key != story]
    case = casting.with_built_in_kit(spec, seed, met=others, culprit=choices.culprit, motive=choices.motive)
    if campaign.picture or (campaign.drawing in objects.drawn() and case.kit != story):
        cause = f"{cause} Prüfe, ob dein Bild zu „{case.title}“ passt.".strip()
    return case, f"Mit einer {'eingebauten' if case.kit in built_in_kits() else 'eigenen'} Geschichte. {cause}".strip()
