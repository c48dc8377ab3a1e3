"""Who is looking at a screen, and which secrets they may see."""

from dataclasses import dataclass

from games.werewolf.rules.state import Player, State
from lobby.rules.base import Viewer


@dataclass(frozen=True)
class Sight:
    viewer: Viewer
    me: Player | None
    narrates: bool
    # The narrator and ghosts.
    sees_all: bool

    def knows_role(self, state: State, player: Player) -> bool:
        """Openly, that is. One's own role and one's pack stay on the role card."""
        return self.sees_all or state.winner is not None or (not player.alive and state.settings.reveal_roles)


def sight(state: State, viewer: Viewer) -> Sight:
    me = next((player for player in state.players if player.id in viewer.seats), None)
    narrates = state.narrator is not None and state.narrator.id in viewer.seats
    # A hunter who has yet to shoot is no ghost.
    is_ghost = me is not None and state.settings.ghosts and not me.alive and me.id not in state.shooters
    return Sight(viewer, me, narrates, narrates or is_ghost)
