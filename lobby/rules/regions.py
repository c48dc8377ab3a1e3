"""The parts of a screen that the room adds around a game's own."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lobby.rules.awards import award_of
from lobby.rules.base import Region, SeatId, Sequel
from lobby.rules.game import GAMES
from lobby.rules.room import Honour
from lobby.shelf import Box


@dataclass(frozen=True)
class Invitation:
    """How to get in, as seen from one browser: the address depends on how it reached the server."""

    code: str
    token: str
    # Scheme, host and port that a phone can reach, likeliest first. Empty without a network.
    origins: tuple[str, ...]
    listens_locally: bool = False


class Person(NamedTuple):
    id: SeatId
    name: str
    is_host: bool
    is_bot: bool
    is_mine: bool
    is_away: bool
    plays: bool
    seat_code: str
    face: str
    # The id of the `lobby.Person`, on their own device alone.
    own_person: int | None


@dataclass(frozen=True)
class Roster:
    people: tuple[Person, ...]
    i_host: bool
    i_stand_in: bool
    locked: bool
    in_match: bool
    fewest: int
    most: int
    takes_names: bool
    takes_bots: bool
    # Names that have left this device and can be fetched back.
    gone_from_here: tuple[str, ...]
    is_screen: bool

    @property
    def playing(self) -> int:
        return sum(person.plays for person in self.people)

    @property
    def missing(self) -> int:
        return max(self.fewest - self.playing, 0)

    @property
    def host_name(self) -> str:
        return next(person.name for person in self.people if person.is_host)


@dataclass(frozen=True)
class Bar(Region):
    template = "lobby/regions/bar.html"
    game: str
    template_folder: str
    code: str
    in_lobby: bool
    leave_label: str
    question_before_leaving: str
    is_screen: bool


@dataclass(frozen=True)
class Invite(Region):
    template = "lobby/regions/invite.html"
    invitation: Invitation
    locked: bool
    is_screen: bool


@dataclass(frozen=True)
class Unavailable(Region):
    """Stands in for a game's regions when they cannot be drawn."""

    template = "lobby/regions/unavailable.html"


@dataclass(frozen=True)
class AtTheDoor(Region):
    template = "lobby/regions/at_the_door.html"
    symbols: tuple[int, ...]
    # Empty at a standing table, which tells a stranger no names.
    host_name: str


@dataclass(frozen=True)
class Knocks(Region):
    template = "lobby/regions/knocks.html"
    knocks: tuple[tuple[int, str, tuple[int, ...], bool], ...]


@dataclass(frozen=True)
class WaitingRoom(Region):
    template = "lobby/regions/waiting_room.html"
    roster: Roster
    latest_notice: str


@dataclass(frozen=True)
class Launch(Region):
    template = "lobby/regions/launch.html"
    i_host: bool
    host_name: str
    missing: int


@dataclass(frozen=True)
class Menu(Region):
    template = "lobby/regions/menu.html"
    roster: Roster
    invitation: Invitation
    log: tuple[str, ...]


@dataclass(frozen=True)
class Toasts(Region):
    template = "lobby/regions/toasts.html"
    notices: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Watching(Region):
    template = "lobby/regions/watching.html"
    names: tuple[str, ...]
    has_seat: bool
    # Whether they watch because this game gives a device one seat only.
    need_own_device: bool


@dataclass(frozen=True)
class Rematch(Region):
    template = "lobby/regions/rematch.html"
    may_start: bool
    i_host: bool
    host_name: str
    missing: int
    sitting_out: tuple[str, ...]
    sequel: Sequel


@dataclass(frozen=True)
class Tally(Region):
    template = "lobby/regions/tally.html"
    matches: int
    # Name, wins and face.
    wins: tuple[tuple[str, int, str], ...]


@dataclass(frozen=True)
class OtherGames(Region):
    template = "lobby/regions/other_games.html"
    # Key, title, and the box if the game has one on the shelf.
    games: tuple[tuple[str, str, Box | None], ...]
    in_lobby: bool


@dataclass(frozen=True)
class KeepRoom(Region):
    template = "lobby/regions/keep_room.html"
    has_played: bool


@dataclass(frozen=True)
class AtTheTable(Region):
    template = "lobby/regions/at_the_table.html"
    name: str
    code: str
    season: int
    may_end: bool


@dataclass(frozen=True)
class EmptyTable(Region):
    template = "lobby/regions/empty_table.html"
    name: str
    invitation: Invitation
    locked: bool


class Prize(NamedTuple):
    title: str
    reason: str
    # The game's title, or "" for an award of the whole evening.
    game: str
    name: str
    face: str


def prizes(honours: Iterable[Honour]) -> tuple[Prize, ...]:
    return tuple(
        Prize(award.title, award.reason(h.value), GAMES[h.game].title if h.game else "", h.name, h.face)
        for h in honours
        if (award := award_of(h.game, h.award))
    )


@dataclass(frozen=True)
class Awards(Region):
    template = "lobby/regions/awards.html"
    table_name: str
    matches: int
    prizes: tuple[Prize, ...]


@dataclass(frozen=True)
class AfterAwards(Region):
    template = "lobby/regions/after_awards.html"
    code: str
    evening: int
    may_go_on: bool
