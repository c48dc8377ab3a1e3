"""The end screen: winners, everyone's role, the story night by night, and the best dreamer."""

from dataclasses import dataclass
from itertools import groupby

from games.werewolf.rules import deaths, story
from games.werewolf.rules.roles import ROLES
from games.werewolf.rules.state import State
from lobby.rules.base import Region


@dataclass(frozen=True)
class Unmasked:
    name: str
    persona: str
    role: str
    role_name: str
    alive: bool
    has_won: bool
    in_love: bool
    dream_points: int


@dataclass(frozen=True)
class Chapter:
    title: str
    at_night: bool
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Curtain(Region):
    template = "werewolf/regions/curtain.html"
    winner: str
    cast: tuple[Unmasked, ...]
    i_won: bool | None
    best_dreamers: tuple[Unmasked, ...]


@dataclass(frozen=True)
class Story(Region):
    template = "werewolf/regions/story.html"
    chapters: tuple[Chapter, ...]


def chapters(state: State) -> tuple[Chapter, ...]:
    told = ((entry, line) for entry in story.in_order(state) if (line := story.line(state, entry)))
    return tuple(
        Chapter(f"{'Nacht' if at_night else 'Tag'} {day}" if day else "Vorspiel", at_night, tuple(s for _, s in lines))
        for (day, at_night), lines in groupby(told, key=lambda pair: (pair[0].day, pair[0].at_night))
    )


def curtain(state: State, me: int | None) -> Curtain:
    winners = deaths.winners(state)
    cast = tuple(
        Unmasked(
            name=player.name,
            persona=player.persona,
            role=player.role,
            role_name=ROLES[player.role].name,
            alive=player.alive,
            has_won=player.id in winners,
            in_love=player.id in state.lovers,
            dream_points=player.dream_points,
        )
        for player in state.players
    )
    best = max(1, *(player.dream_points for player in cast))
    return Curtain(
        winner=state.winner or "",
        cast=tuple(sorted(cast, key=lambda player: not player.has_won)),
        i_won=None if me is None else me in winners,
        best_dreamers=tuple(player for player in cast if player.dream_points == best),
    )
