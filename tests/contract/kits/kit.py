from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Kit:
    table_sizes: tuple[int, ...]
    # (state, seats of the viewer, random) -> a state that differs only in what that viewer may not know
    with_other_secrets: Callable
    curate: Callable = lambda: None
    # view -> a move that bots leave to people
    human_move: Callable = lambda view: None
    # state -> the set of what players have finished, which nobody's leaving or returning may take away
    finished: Callable = lambda state: set()
    # state -> the host's move, where the match waits for that alone
    host_move: Callable = lambda state: None
