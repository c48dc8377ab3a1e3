"""The werewolf game as the room engine sees it."""

from collections.abc import Sequence
from random import Random

from pydantic import TypeAdapter

from games.werewolf import TITLE
from games.werewolf.rules import bot, deaths, flow, moves
from games.werewolf.rules.actions import WerewolfAction
from games.werewolf.rules.options import OptionAction, Options, configure
from games.werewolf.rules.settings import MAX_PLAYERS, MIN_PLAYERS
from games.werewolf.rules.state import State
from games.werewolf.rules.views import lobby as lobby_views
from games.werewolf.rules.views import match as match_views
from lobby.rules.base import Action, Outcome, RosterChange, Seat, SeatId, View, Viewer
from lobby.rules.chance import Rng
from lobby.rules.game import Game


class Werewolf(Game[Options, Options, State]):
    key = "werewolf"
    title = TITLE
    theme_color = "#0f1428"
    has_bots = True
    checks_guests = True
    options_type = content_type = Options
    state_type = State
    actions = TypeAdapter(WerewolfAction)
    option_actions = TypeAdapter(OptionAction)

    def seat_limits(self, options: Options) -> tuple[int, int]:
        # The chosen narrator may have gone, so it is `start` that asks for one more.
        return MIN_PLAYERS, MAX_PLAYERS + (options.narrator is not None)

    def configure(self, options: Options, lineup: Sequence[Seat], seat: SeatId, action: OptionAction) -> Options:
        return configure(options, lineup, seat, action)

    def lobby_view(self, options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
        return lobby_views.view(options, lineup, viewer)

    def prepare(self, options: Options) -> Options:
        return options

    def start(self, seats: Sequence[Seat], content: Options, rng: Rng, now: float) -> State:
        return flow.start(seats, content, rng, now)

    def seated(self, state: State) -> Sequence[SeatId]:
        narrator = [state.narrator.id] if state.narrator and (state.narrating or state.narrator_waits) else []
        return [*(player.id for player in state.players if player.present), *narrator]

    def phase(self, state: State) -> str:
        return f"{state.phase.serial}-{state.phase.kind}"

    def act(self, state: State, seat: SeatId, action: WerewolfAction, rng: Rng, now: float) -> State:
        return moves.act(state, seat, action, rng, now)

    def on_roster(self, state: State, change: RosterChange, rng: Rng, now: float) -> State:
        return moves.on_roster(state, change, rng, now)

    def deadline(self, state: State) -> float | None:
        return flow.deadline(state)

    def on_deadline(self, state: State, rng: Rng, now: float) -> State:
        return flow.advance(state, rng, now)

    def view(self, state: State, viewer: Viewer) -> View:
        return match_views.view(state, viewer)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(winners=deaths.winners(state)) if state.winner else None

    def bot(self, view: View, rng: Random) -> Action | None:
        return bot.move(view, rng)
