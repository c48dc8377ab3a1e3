"""Coins, accessories and cars."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.detective.plays import Moment


def at_hand(moment: "Moment") -> object:
    return None
