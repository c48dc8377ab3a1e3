"""The werewolf game as the room engine sees it."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from games.werewolf import TITLE
from games.werewolf.rules import bot, deaths, flow, memory, moves
from games.werewolf.rules.actions import WerewolfAction
from games.werewolf.rules.options import OptionAction, Options, configure
from games.werewolf.rules.settings import MAX_PLAYERS, MIN_PLAYERS
from games.werewolf.rules.state import State
from games.werewolf.rules.views import lobby as lobby_views
from games.werewolf.rules.views import match as match_views
from lobby.rules.base import Outcome, SeatId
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
    facts_type = memory.Tale
    awards = memory.AWARDS

    configure = staticmethod(configure)
    lobby_view = staticmethod(lobby_views.view)
    start = staticmethod(flow.start)
    act = staticmethod(moves.act)
    on_roster = staticmethod(moves.on_roster)
    deadline = staticmethod(flow.deadline)
    on_deadline = staticmethod(flow.advance)
    view = staticmethod(match_views.view)
    bot = staticmethod(bot.move)
    remember = staticmethod(memory.remember)

    def seat_limits(self, options: Options) -> tuple[int, int]:
        # The chosen narrator may have gone, so it is `start` that asks for one more.
        return MIN_PLAYERS, MAX_PLAYERS + (options.narrator is not None)

    def prepare(self, options: Options) -> Options:
        return options

    def seated(self, state: State) -> Sequence[SeatId]:
        narrator = [state.narrator.id] if state.narrator and (state.narrating or state.narrator_waits) else []
        return [*(player.id for player in state.players if player.present), *narrator]

    def phase(self, state: State) -> str:
        return f"{state.phase.serial}-{state.phase.kind}"

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(winners=deaths.winners(state)) if state.winner else None
