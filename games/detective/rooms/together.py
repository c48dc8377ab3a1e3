"""„Gemeinsam ermitteln“, in which a team solves one case, as the room engine sees it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any
from uuid import UUID

from pydantic import TypeAdapter

from cases.catalogue import casting
from cases.logic import generator, variety
from cases.logic.kinds import puzzle_of
from cases.models import Campaign, SealedCase
from cases.providers import claude
from games.detective import limits
from games.detective.models import Play
from games.detective.rooms import bags, base
from games.detective.rules import verdict
from games.detective.rules.actions import Ask
from games.detective.rules.state import has_intro
from games.detective.rules.together import bot, memory, model_requests, moves, view
from games.detective.rules.together import options as lobby_rules
from games.detective.rules.together.actions import TeamAction
from games.detective.rules.together.options import CampaignOffer, ChooseCase, Options
from games.detective.rules.together.state import Content, State
from games.detective.shop import wallet
from games.detective.solo import plays, profiles, songs
from lobby.rules.base import Action, Effect, Outcome, Refused, RosterChange, Seat, SeatId, View, Viewer
from lobby.rules.chance import Rng
from lobby.rules.keepsakes import Keepsake


class Together(base.DetectiveGame[Options, Content, State]):
    key = "together"
    title = "Gemeinsam ermitteln"
    format = 3
    shares_devices = True
    options_type = Options
    content_type = Content
    state_type = State
    actions = TypeAdapter(TeamAction)
    option_actions = TypeAdapter(ChooseCase)
    facts_type = memory.ClosedCase
    awards = memory.AWARDS

    def upgrade(self, stored: dict[str, Any], stored_format: int) -> dict[str, Any]:
        """Up to format 2, a typed question was asked only once a model had found its topic. Now it is asked at once."""
        unasked = {}
        for sleuth in stored["sleuths"]:
            sleuth.pop("is_new_find", None)
            if question := (sleuth.get("errand") or {}).pop("question", ""):
                unasked[sleuth["seat"]["id"]], sleuth["errand"] = question, None
        state = self.state_type.model_validate(stored)
        for seat, question in unasked.items():
            state = moves.play(state, seat, Ask(text=question))
        return state.model_dump(mode="json")

    def offer(self, options: Options) -> Options:
        ready = Campaign.objects.filter(is_active=True, case__isnull=False)
        rows = ready.values_list("pk", "name", "case__city", "case__difficulty", "case__kind")
        titles = variety.kind_titles()
        return options.but(
            campaigns=tuple(
                CampaignOffer(id=str(pk), name=name, city=city, difficulty=difficulty, kind=titles[kind])
                for pk, name, city, difficulty, kind in rows
            ),
            most_suspects=casting.most_suspects(),
            payer=options.payer or base.new_payer(),
        )

    def seat_limits(self, options: Options) -> tuple[int, int]:
        return lobby_rules.SEAT_LIMITS

    def configure(self, options: Options, lineup: Sequence[Seat], seat: SeatId, action: ChooseCase) -> Options:
        return lobby_rules.configure(options, action)

    def lobby_view(self, options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
        return lobby_rules.lobby_view(options, viewer)

    def after_match(self, options: Options, state: State) -> Options:
        options = lobby_rules.keeping_switches(options, state.switched)
        return lobby_rules.after_case(options, state.case, is_finished=state.investigation.step == "over")

    @base.as_refusal()
    def prepare(self, options: Options) -> Content:
        payer = base.paying(options.payer)
        if chosen := options.campaign:
            if not (sealed := SealedCase.objects.filter(campaign=UUID(chosen.id)).first()):
                raise Refused(lobby_rules.CAMPAIGN_GONE)
            content = Content(case=sealed.open(), case_id=sealed.pk, campaign_id=UUID(chosen.id))
        else:
            seed, kind = casting.new_seed(), options.kind.key if options.kind else ""
            order = casting.draw_spec(
                seed, options.difficulty, options.suspects, kind=kind, kinds_played=options.kinds_played
            )
            case = casting.with_built_in_kit(order, seed, met=options.kits_played)
            content = Content(case=case, order=order if payer else None)
        if not puzzle_of(content.case).needs_reading:
            payer, content = "", content.but(order=None)
        teaches = content.case.kind not in options.kinds_learned
        content = content.but(soundtrack=songs.soundtrack(teaser=content.case.intro), switched=options.switched)
        with_intro = has_intro(content.case, plays.settings().intro)
        return content.but(payer=payer, teaches=teaches, with_intro=with_intro, music=base.music())

    def count_start(self, state: State, household: str) -> None:
        limits.spend_start(household)
        limits.CASES.take(household, len(state.people) - 1)

    def start(self, seats: Sequence[Seat], content: Content, rng: Rng, now: float) -> State:
        return moves.start(seats, content)

    def seated(self, state: State) -> Sequence[SeatId]:
        return [sleuth.seat.id for sleuth in state.seated]

    def phase(self, state: State) -> str:
        investigation = state.investigation
        return "waiting" if state.content.order else f"{len(investigation.accusations)}-{investigation.step}"

    def act(self, state: State, seat: SeatId, action: TeamAction, rng: Rng, now: float) -> State:
        return moves.act(state, seat, action, now)

    def on_roster(self, state: State, change: RosterChange, rng: Rng, now: float) -> State:
        return moves.on_roster(state, change)

    def view(self, state: State, viewer: Viewer) -> View:
        return view.view(state, viewer)

    def bot(self, view: View, rng: Random, /) -> Action | None:
        return bot.move(view, rng)

    def effects(self, state: State) -> Sequence[Effect]:
        return model_requests.pending(state)

    def remember(self, state: State) -> Keepsake | None:
        return memory.remember(state)

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        is_solved = state.investigation.step == "over" and verdict.result(state.case, state.investigation).solved
        return Outcome(winners=tuple(sleuth.seat.id for sleuth in state.finishers) if is_solved else ())

    def deadline(self, state: State) -> float | None:
        return state.proposal.deadline if state.proposal else None

    def on_deadline(self, state: State, rng: Rng, now: float) -> State:
        return moves.on_deadline(state)

    async def perform(self, effect: Effect) -> str:
        """Gives "" where the built-in words must stand in."""
        call = model_requests.CALLS.validate_json(effect.request)
        who = (call.payer,)
        match call:
            case model_requests.Story(order=order):
                kit, _ = await claude.write_kit(
                    kind=order.kind,
                    cast=order.suspects,
                    city=order.city,
                    places=order.places,
                    theme="",
                    tone=order.tone,
                    motive="",
                    who=who,
                )
                return generator.generate(order, kit, casting.new_seed()).model_dump_json() if kit else ""
            case model_requests.Voice():
                with suppress(claude.VoiceFailed):
                    return [answer async for answer in claude.voice(call.turn, who)][-1].model_dump_json()
            case model_requests.Ending():
                return (
                    await claude.tell_resolution(call.case, call.accused, call.accused == call.case.culprit, who) or ""
                )
        return ""

    def on_effect(self, state: State, key: str, result: str | None, rng: Rng, now: float) -> State:
        return model_requests.finish(state, key, result)

    def look_up(self, state: State, people: Callable[[], Mapping[SeatId, int]]) -> str | None:
        brought = bags.look_up(state, people())
        return None if brought == state.brought else bags.BROUGHT.dump_json(brought).decode()

    def on_looked_up(self, state: State, found: str) -> State:
        return state.but(brought=bags.BROUGHT.validate_json(found))

    def keep(self, before: State | None, after: State, room: int, people: Callable[[], Mapping[SeatId, int]]) -> None:
        if before and before.spent != after.spent:
            bags.book(before, after, people())

    def reward_people(self, state: State, people: Mapping[SeatId, int]) -> None:
        """Books the case for each person as if they had played alone, so a campaign still pays only once."""
        if state.investigation.step != "over":
            return
        content = state.content
        stored = SealedCase.objects.filter(pk=content.case_id).first() if content.case_id else None
        sealed = stored or SealedCase.keep(state.case)
        campaign = Campaign.objects.filter(pk=content.campaign_id).first() if content.campaign_id else None
        # In one order everywhere, since each booking locks a profile.
        for person, seat in sorted((person, seat) for seat, person in people.items()):
            # Without the conversations, which an ending does not show and which can be most of its size.
            own = state.investigation.but(
                actors={plays.ME: state.investigation.actors[state.sleuth(seat).actor]}, talk=()
            )
            play = Play(profile=profiles.of_person(person), case=sealed, campaign=campaign)
            play.close(plays.conclude(play, state.case, own))
            play.save(force_insert=True)
            wallet.settle(play, own, own)
