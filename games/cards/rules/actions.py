from typing import Annotated, Literal

from pydantic import Field

from lobby.rules.base import Action, SeatId

Position = Annotated[int, Field(ge=0, strict=True)]


class Play(Action):
    type: Literal["play"] = "play"
    card: Position


class Reveal(Action):
    type: Literal["reveal"] = "reveal"
    answer: Position


class Choose(Action):
    type: Literal["choose"] = "choose"
    answer: Position


class NextRound(Action):
    moves_on = True
    type: Literal["next_round"] = "next_round"


class Skip(Action):
    by_host = True
    type: Literal["skip"] = "skip"
    player: SeatId


CardsAction = Annotated[Play | Reveal | Choose | NextRound | Skip, Field(discriminator="type")]
