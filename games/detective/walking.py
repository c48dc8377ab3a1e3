"""A chapter in 3D."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.detective.plays import Moment


def setting(moment: "Moment") -> object:
    return None
