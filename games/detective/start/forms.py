"""The start page's forms: beginning a case or a saga, and putting a case away."""

import asyncio
from dataclasses import dataclass
from typing import Any, get_args
from uuid import UUID, uuid4, uuid5

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from cases.catalogue import casting
from cases.logic import generator, variety
from cases.logic.kit import Kit
from cases.logic.spec import CaseSpec
from cases.logic.world import Difficulty
from cases.models import Campaign
from cases.providers import claude
from common.database import run_and_release
from games.detective import limits
from games.detective.models import Play, Profile
from games.detective.models.sagas import Journey
from games.detective.sagas import starting
from games.detective.solo import daily, plays, profiles
from games.detective.solo.callers import caller
from games.detective.start import picture_cases
from lobby import players
from lobby.rules.base import Refused

_writing: set[asyncio.Task[Play]] = set()


@dataclass(frozen=True)
class NewCase:
    """A case whose cast and places are drawn, and whose story is still to be written."""

    profile: Profile
    play_id: UUID
    seed: str
    spec: CaseSpec

    def begin(self, kit: Kit | None) -> Play:
        if kit:
            case = generator.generate(self.spec, kit, self.seed)
        else:
            case = casting.with_built_in_kit(self.spec, self.seed, met=self.profile.met_kits)
        return plays.start_new(self.profile, case, self.play_id)


async def answer(request: HttpRequest) -> HttpResponse:
    """Asynchronous, because a thread that waits for Claude would keep the server from stopping."""
    if "discard" in request.POST:
        await run_and_release(plays.discard, _uuid(request.POST.get("discard", "")), players.device(request))
        return redirect("detective")
    if "all_cases" in request.POST:
        await run_and_release(picture_cases.leave, players.device(request))
        return redirect("detective")
    chosen = await run_and_release(_chosen, request)
    if isinstance(chosen, NewCase):
        if "built_in" in request.POST or not await claude.is_available():
            chosen = await run_and_release(chosen.begin, None)
        else:
            # It outlives the request, so that a phone which locks meanwhile finds the story that was paid for.
            task = asyncio.create_task(_written(chosen, caller(request)))
            _writing.add(task)
            task.add_done_callback(_writing.discard)
            chosen = await asyncio.shield(task)
    return redirect("detective-journey" if isinstance(chosen, Journey) else "detective-play", chosen.pk)


async def _written(new: NewCase, who: claude.Who) -> Play:
    spec = new.spec
    kit, _ = await claude.write_kit(
        kind=spec.kind,
        cast=spec.suspects,
        city=spec.city,
        places=spec.places,
        theme="",
        tone=spec.tone,
        motive="",
        who=who,
    )
    return await run_and_release(new.begin, kit)


def _chosen(request: HttpRequest) -> Journey | Play | NewCase:
    form, household = request.POST, players.household(request)
    limits.spend_start(household)
    profile = profiles.current(players.device(request))
    if "saga" in form or "finale_of" in form:
        journey = _set_out(form, profile)
        limits.count_chapters(journey, household)
        return journey
    if "pictures" in form:
        return picture_cases.next_play(profile, _play_id(form, profile, "pictures"))
    if "daily" in form:
        return plays.start(profile, daily.case_of_the_day())
    if "campaign" in form:
        campaign = Campaign.objects.filter(pk=_uuid(form.get("campaign", "")), is_active=True).first()
        if not (campaign and campaign.case):
            raise Refused("Diese Kampagne gibt es nicht mehr.")
        return plays.start(profile, campaign.case, campaign)
    return _new_case(form, profile)


def _uuid(text: str) -> UUID:
    """A malformed id becomes one that matches no row."""
    try:
        return UUID(text)
    except ValueError:
        return UUID(int=0)


def _play_id(form: QueryDict, profile: Profile, choice: str) -> UUID:
    """Each rendering of the start page has a random ticket, so a form that is sent twice starts one play."""
    ticket = _uuid(form.get("ticket", ""))
    return uuid5(ticket, f"{profile.pk}/{choice}") if ticket.int else uuid4()


def _set_out(form: QueryDict, profile: Profile) -> Journey:
    finale_of = form.get("finale_of", "")
    if saga := starting.sagas(profile).filter(pk=_uuid(finale_of or form.get("saga", ""))).first():
        return (starting.retry_finale if finale_of else starting.start_saga)(profile, saga)
    raise Refused("Diese Saga gibt es nicht mehr.")


def _new_case(form: QueryDict, profile: Profile) -> Play | NewCase:
    difficulty: Any = form.get("difficulty", "leicht")
    suspects, kind = form.get("suspects", "4"), form.get("kind", "")
    if difficulty not in get_args(Difficulty) or suspects not in tuple("345678"):
        raise Refused("Wähle eine Schwierigkeit und drei bis acht Verdächtige.")
    if kind and kind not in variety.choosable_kinds():
        raise Refused("Diese Rätselart gibt es nicht. Wähle eine andere, oder lass dich überraschen.")
    play_id = _play_id(form, profile, f"{difficulty}/{suspects}/{kind}")
    if begun := profile.plays.filter(pk=play_id).first():
        return begun
    # Before a story is paid for.
    plays.check_space(profile)
    seed = casting.new_seed()
    spec = casting.draw_spec(seed, difficulty, int(suspects), kind=kind, kinds_played=plays.kinds_played(profile))
    return NewCase(profile, play_id, seed, spec)
