"""„Gemeinsam ermitteln“ with sagas. A match without an episode is a single case, and left to `Together`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from pydantic import TypeAdapter

from cases.logic.kinds import puzzle_of
from cases.providers import claude
from games.detective.rooms import base
from games.detective.rooms.sagas import keeping, offering, preparing
from games.detective.rooms.together import Together
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga_together import flow, model_requests, moves, view
from games.detective.rules.saga_together import options as lobby_rules
from games.detective.rules.saga_together.actions import StoryAction, TableAction
from games.detective.rules.saga_together.options import Choice, ChooseStory, SagaOptions
from games.detective.rules.saga_together.regions import Chapter
from games.detective.rules.saga_together.state import SagaContent, SagaState
from games.detective.rules.together import memory
from games.detective.rules.together.options import Options, keeping_switches
from games.detective.rules.together.state import Content, State
from games.detective.sagas.starting import Table
from lobby.rules.base import Action, Effect, Outcome, Refused, RosterChange, Seat, SeatId, Sequel, View, Viewer
from lobby.rules.chance import Rng
from lobby.rules.keepsakes import Keepsake


def _saga(state: State | None) -> SagaState | None:
    return state if isinstance(state, SagaState) and state.content.episode else None


def _own(options: Options) -> SagaOptions:
    assert isinstance(options, SagaOptions)
    return options


class TogetherWithSagas(Together):
    options_type = SagaOptions
    content_type = SagaContent
    state_type = SagaState
    actions = TypeAdapter(TableAction)
    option_actions = TypeAdapter(Choice)
    offer_seconds = 30

    # In the lobby

    def offer(self, options: Options) -> Options:
        options = super().offer(options)
        return options.but(stories=offering.stories(Table(options.payer)))

    def configure(self, options: Options, lineup: Sequence[Seat], seat: SeatId, action: Any) -> Options:
        if isinstance(action, ChooseStory):
            return lobby_rules.configure(_own(options), action)
        return super().configure(options, lineup, seat, action).but(chosen_story="")

    def lobby_view(self, options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
        return lobby_rules.lobby_view(_own(options), super().lobby_view(options, lineup, viewer), viewer)

    def after_match(self, options: Options, state: State) -> Options:
        if not (saga := _saga(state)):
            return super().after_match(options, state)
        episode = saga.episode
        options = super().after_match(options, state) if saga.sitting.is_briefed else options
        options = keeping_switches(options, state.switched)
        is_through = saga.sitting.is_done and episode.is_last and not (episode.saga and episode.arc)
        return options.but(chosen_story="") if is_through else options

    def sequel(self, state: State) -> Sequel:
        return view.sequel(saga) if (saga := _saga(state)) else super().sequel(state)

    def straight_on(self, options: Options) -> Options:
        return options.but(is_straight_on=True)

    @base.as_refusal()
    def prepare(self, options: Options) -> Content:
        options = _own(options)
        if options.story:
            content = preparing.content(options, options.story).but(switched=options.switched)
            return content.but(payer=base.paying(options.payer) if puzzle_of(content.case).needs_reading else "")
        # The waiting room shows a single case in its place, but a finished chapter's button promises the next.
        if options.chosen_story and options.is_straight_on:
            raise Refused(lobby_rules.STORY_GONE)
        return SagaContent(**dict(super().prepare(options)))

    # In a match

    def start(self, seats: Sequence[Seat], content: Content, rng: Rng, now: float) -> State:
        return flow.start(SagaState(**dict(super().start(seats, content, rng, now))), now)

    def phase(self, state: State) -> str:
        return f"{moves.phase(saga)}/{super().phase(state)}" if (saga := _saga(state)) else super().phase(state)

    def act(self, state: State, seat: SeatId, action: Any, rng: Rng, now: float) -> State:
        if saga := _saga(state):
            return moves.act(saga, seat, action, now)
        if isinstance(action, StoryAction):
            raise Refused(NOT_NOW)
        return super().act(state, seat, action, rng, now)

    def on_roster(self, state: State, change: RosterChange, rng: Rng, now: float) -> State:
        return (
            moves.on_roster(saga, change, now) if (saga := _saga(state)) else super().on_roster(state, change, rng, now)
        )

    def view(self, state: State, viewer: Viewer) -> View:
        return view.view(saga, viewer) if (saga := _saga(state)) else super().view(state, viewer)

    def bot(self, view: View, rng: Random, /) -> Action | None:
        play = view.get("play")
        return super().bot({**view, "play": play.inner} if isinstance(play, Chapter) else view, rng)

    def outcome(self, state: State) -> Outcome | None:
        if not (saga := _saga(state)):
            return super().outcome(state)
        if not saga.is_over:
            return None
        is_won = saga.sitting.is_done and saga.sitting.ending and saga.sitting.ending.solved
        return Outcome(winners=tuple(sleuth.seat.id for sleuth in saga.finishers) if is_won else ())

    def remember(self, state: State) -> Keepsake | None:
        if not (saga := _saga(state)):
            return super().remember(state)
        if not (saga.sitting.is_done and (ending := saga.sitting.ending)):
            return None
        chapter = 0 if saga.episode.is_finale else saga.episode.part
        return memory.of_ending(saga, solved=ending.solved, stars=ending.stars, saga=saga.episode.name, chapter=chapter)

    def deadline(self, state: State) -> float | None:
        return moves.deadline(saga) if (saga := _saga(state)) else super().deadline(state)

    def on_deadline(self, state: State, rng: Rng, now: float) -> State:
        return moves.on_deadline(saga, now) if (saga := _saga(state)) else super().on_deadline(state, rng, now)

    def effects(self, state: State) -> Sequence[Effect]:
        return model_requests.pending(saga) if (saga := _saga(state)) else super().effects(state)

    async def perform(self, effect: Effect) -> str:
        if not effect.key.startswith(model_requests.GROUP):
            return await super().perform(effect)
        call, words = model_requests.Group.model_validate_json(effect.request), tuple[str, ...]()
        with suppress(claude.VoiceFailed):
            words = [(), *[so_far async for so_far in claude.voice_group(call.talk, (call.payer,))]][-1]
        return model_requests.WORDS.dump_json(words).decode()

    def on_effect(self, state: State, key: str, result: str | None, rng: Rng, now: float) -> State:
        if saga := _saga(state):
            return model_requests.finish(saga, key, result)
        return super().on_effect(state, key, result, rng, now)

    def keep(self, before: State | None, after: State, room: int, people: Callable[[], Mapping[SeatId, int]]) -> None:
        super().keep(before, after, room, people)
        if not (saga := _saga(after)):
            return
        earlier = _saga(before)
        if not earlier or earlier.bookmark != saga.bookmark:
            keeping.save_place(saga, room, is_start=not earlier)
        if earlier and saga.sitting.ending and not earlier.sitting.ending:
            keeping.book(saga, people())

    def reward_people(self, state: State, people: Mapping[SeatId, int]) -> None:
        """A chapter was booked when its case ended, since the match may be aborted during what follows."""
        if not _saga(state):
            super().reward_people(state, people)
