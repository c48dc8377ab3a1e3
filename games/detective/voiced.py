"""The recordings of what a player has learned."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.detective.plays import Moment


def recordings(moment: "Moment") -> object:
    return None
