"""The arcade's tournament as the room engine sees it."""

from collections.abc import Sequence
from random import Random

from pydantic import TypeAdapter

from games.arcade.rules import memory, tournament, view
from games.arcade.rules.tournament import OptionAction, Options, State, TournamentAction
from lobby.rules.base import Action, Seat, SeatId, View, Viewer
from lobby.rules.chance import Rng
from lobby.rules.game import Game


class Tournament(Game[Options, Options, State]):
    key = "arcade"
    title = "Arcade-Turnier"
    theme_color = "#0d0826"
    shares_devices = True
    has_bots = True
    options_type = content_type = Options
    state_type = State
    actions = TypeAdapter(TournamentAction)
    option_actions = TypeAdapter(OptionAction)
    facts_type = memory.Scores
    awards = memory.AWARDS

    start = staticmethod(tournament.start)
    on_roster = staticmethod(tournament.on_roster)
    view = staticmethod(view.view)
    outcome = staticmethod(tournament.outcome)
    deadline = staticmethod(tournament.deadline)
    remember = staticmethod(memory.remember)

    def seat_limits(self, options: Options) -> tuple[int, int]:
        return tournament.SEAT_LIMITS

    def configure(self, options: Options, lineup: Sequence[Seat], seat: SeatId, action: OptionAction) -> Options:
        return tournament.configure(options, action)

    def lobby_view(self, options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
        return view.lobby_view(options, viewer)

    def prepare(self, options: Options) -> Options:
        return options

    def seated(self, state: State) -> Sequence[SeatId]:
        return [entrant.seat.id for entrant in state.seated]

    def phase(self, state: State) -> str:
        return "over" if tournament.outcome(state) else "open"

    def act(self, state: State, seat: SeatId, action: TournamentAction, rng: Rng, now: float) -> State:
        return tournament.act(state, seat, action, now)

    def on_deadline(self, state: State, rng: Rng, now: float) -> State:
        return tournament.on_deadline(state, now)

    def bot(self, seen: View, rng: Random) -> Action | None:
        return view.bot_move(seen)
