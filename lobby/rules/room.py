"""A room's own state, and the evening: that room together with its current match."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from common.frozen import Frozen
from lobby.rules.base import Refused, Seat, SeatId
from lobby.rules.game import GAMES, AnyGame
from lobby.rules.match import Event, Match

MAX_MEMBERS = 40
NOTICES_KEPT = 6
BOT_PAUSE = 2.0

Device = str
"""A player's key. One device may hold several members."""


class Member(Frozen):
    id: SeatId
    name: str
    device: Device | None
    wins: int = 0
    # The rules leave these open when a name is new to a device, and `lobby.linking` fills them in the same write.
    person: int | None = None
    face: str = ""

    @property
    def seat(self) -> Seat:
        return Seat(id=self.id, name=self.name, is_bot=self.device is None, face=self.face)


class Departure(Frozen):
    """Kept so that someone who comes back is the same member again, and can be told what happened."""

    member: Member
    reason: Literal["left", "removed", "moved"]
    # The number of the match that was running, and whether they had a seat in it.
    match: int | None = None
    had_seat: bool = False
    # Whether other names went on playing on the device.
    device_stayed: bool = False
    # What moved the seat.
    seat_code: str = ""


class Absence(Frozen):
    since: float
    screen_locked: bool


class SeatCode(Frozen):
    member: SeatId
    code: str
    expires: float
    # Asked for on the seat's own device, and not by the host for a disconnected one.
    by_owner: bool = False


class Knock(Frozen):
    id: int
    device: Device
    name: str
    symbols: tuple[int, ...]
    expires: float
    person: int | None = None
    # It asks to be a standing table's shared screen, and takes no seat.
    is_screen: bool = False


class Notice(Frozen):
    number: int
    text: str
    # Until when it is shown over the game; afterwards it is only in the room's log.
    shown_until: float | None


class Honour(Frozen):
    """One of an evening's awards, and who has it."""

    game: str
    award: str
    value: int
    name: str
    face: str


class Table(Frozen):
    """What a room has once it is kept. `lobby.rules.table` changes it."""

    name: str
    # The person who may end a season, remove someone and delete it all. Each evening has a host of its own.
    owner: int | None
    # The people who belong to it, whether they are here or not.
    regulars: tuple[int, ...] = ()
    # Devices that were let in as its shared screen.
    screens: tuple[Device, ...] = ()
    # How often its invitation was replaced. Open pages then have to earn the new one.
    invitations_voided: int = 0
    season: int = 1
    evening: int = 1
    # How many matches had been finished when this evening began.
    matches_before: int = 0
    is_ended: bool = False
    honours: tuple[Honour, ...] = ()


class Room(Frozen):
    format: Literal[1] = 1
    game: str
    options: dict[str, dict[str, Any]] = {}
    members: tuple[Member, ...] = ()
    departures: tuple[Departure, ...] = ()
    next_id: SeatId = 1
    host: SeatId = 1
    # Who gets a seat first when there are more people than seats.
    queue: tuple[SeatId, ...] = ()
    absent: dict[Device, Absence] = {}
    seat_codes: tuple[SeatCode, ...] = ()
    knocks: tuple[Knock, ...] = ()
    notices: tuple[Notice, ...] = ()
    has_screen: bool = False
    locked: bool = False
    closed: bool = False
    matches_started: int = 0
    matches_finished: int = 0
    bots_move_at: float | None = None
    # Only a standing table can be without members, and then `host` means nobody.
    table: Table | None = None

    @property
    def matches_tonight(self) -> int:
        return self.matches_finished - (self.table.matches_before if self.table else 0)

    @property
    def invitations_voided(self) -> int:
        return self.table.invitations_voided if self.table else 0

    @property
    def is_showing_awards(self) -> bool:
        return self.table is not None and self.table.is_ended

    def member(self, member_id: SeatId) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise Refused("Diese Person ist nicht mehr im Raum.")

    def member_for(self, person: int | None) -> Member | None:
        return next((member for member in self.members if person and member.person == person), None)

    def with_member(self, changed: Member) -> "Room":
        return self.but(members=tuple(changed if member.id == changed.id else member for member in self.members))

    def person_ids(self) -> set[int]:
        """Of the members, of those who have left and are remembered, and of a table's regulars."""
        known = (*self.members, *(gone.member for gone in self.departures))
        return {member.person for member in known if member.person} | set(self.table.regulars if self.table else ())

    def is_regular(self, person: int | None) -> bool:
        """Neither the door nor a lock stops them. One who was removed tonight has to ask again, unless they own it."""
        if not (self.table and person in self.table.regulars):
            return False
        was_removed = any((gone.member.person, gone.reason) == (person, "removed") for gone in self.departures)
        return person == self.table.owner or not was_removed

    def on_device(self, device: Device) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.device == device)

    def gone_from(self, device: Device) -> list[Departure]:
        """Who left this device or was removed from it, and has not come back under that name or another."""
        return [gone for gone in self.departures if gone.member.device == device and gone.reason != "moved"]

    def lets_back_in(self, device: Device) -> bool:
        """Whoever walked out is no newcomer, so neither a lock nor the door stops them."""
        return any(gone.reason == "left" and not gone.device_stayed for gone in self.gone_from(device))

    def gone_during_match(self, device: Device | None) -> list[Departure]:
        return [gone for gone in self.departures if (gone.member.device, gone.match) == (device, self.matches_started)]

    def knock_of(self, device: Device) -> Knock | None:
        return next((knock for knock in self.knocks if knock.device == device), None)

    def knows(self, device: Device) -> bool:
        """Whether the device is inside, or waiting at the door."""
        return bool(self.on_device(device) or self.knock_of(device))

    def people(self) -> list[Member]:
        return [member for member in self.members if member.device is not None]

    def present(self) -> list[Member]:
        return [member for member in self.people() if member.device not in self.absent]

    def is_hosted_on(self, device: Device) -> bool:
        return any(member.id == self.host for member in self.on_device(device))

    def is_moderated_on(self, device: Device) -> bool:
        """While the host is away, the first one present keeps the match moving."""
        present = self.present()
        host_is_away = all(member.id != self.host for member in present)
        return self.is_hosted_on(device) or (host_is_away and bool(present) and present[0].device == device)

    def seating_rank(self, member: Member) -> int:
        """People who are here come first, then those who closed the page, then bots."""
        if member.device is None:
            return 2
        absence = self.absent.get(member.device)
        return 1 if absence and not absence.screen_locked else 0

    def without_toasts(self) -> "Room":
        return self.but(notices=tuple(notice.but(shown_until=None) for notice in self.notices))

    def announcing(self, text: str, now: float, seconds: float = 5) -> "Room":
        number = self.notices[-1].number + 1 if self.notices else 1
        notice = Notice(number=number, text=text, shown_until=now + seconds)
        return self.but(notices=(*self.notices, notice)[-NOTICES_KEPT:])


@dataclass(frozen=True)
class Evening:
    room: Room
    # None in the lobby. A finished match stays until the host moves on.
    match: Match | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.room.game]

    @cached_property
    def options(self) -> Any:
        return self.game.options_type.model_validate(self.room.options.get(self.room.game, {}))

    @cached_property
    def running(self) -> Match | None:
        return self.match if self.match and not self.match.is_over else None

    @cached_property
    def phase(self) -> str:
        between = "awards" if self.room.is_showing_awards else "lobby" if self.room.members else "empty"
        inner = self.game.phase(self.match.state) if self.match else between
        return f"{self.room.matches_started}:{inner}"

    @cached_property
    def lineup(self) -> tuple[Seat, ...]:
        """Who would play if a match began now, in seat order."""
        room, game = self.room, self.game
        in_turn = sorted(map(room.member, room.queue), key=room.seating_rank)
        chosen: list[Member] = []
        for member in in_turn:
            if member.device is None:
                fits = game.has_bots
            elif room.table and room.seating_rank(member):
                # At a standing table, whoever has closed the page has gone home.
                fits = False
            else:
                fits = game.shares_devices or all(other.device != member.device for other in chosen)
            if fits and len(chosen) < game.seat_limits(self.options)[1]:
                chosen.append(member)
        return tuple(member.seat for member in room.members if member in chosen)

    def in_room(self, room: Room) -> "Evening":
        return replace(self, room=room)

    def with_options(self, options: Frozen) -> "Evening":
        stored = {**self.room.options, self.room.game: options.model_dump(mode="json")}
        return self.in_room(self.room.but(options=stored))

    def without_match(self) -> "Evening":
        evening = self.with_options(self.game.after_match(self.options, self.match.state)) if self.match else self
        return Evening(evening.room.but(bots_move_at=None))

    def after(self, event: Event) -> "Evening":
        """Moves the match on, wakes the bots, and books the result when it ends."""
        assert self.match is not None
        match, room = self.match.after(event), self.room
        seated = self.game.seated(match.state)
        if outcome := self.game.outcome(match.state):

            def booked(member: Member) -> Member:
                return member.but(wins=member.wins + (member.id in outcome.winners))

            room = room.but(
                members=tuple(map(booked, room.members)),
                departures=tuple(gone.but(member=booked(gone.member)) for gone in room.departures),
                queue=tuple(sorted(room.queue, key=lambda member_id: member_id in seated)),
                matches_finished=room.matches_finished + 1,
                bots_move_at=None,
            )
        elif room.bots_move_at is None and any(m.device is None and m.id in seated for m in room.members):
            room = room.but(bots_move_at=event.at + BOT_PAUSE)
        return Evening(room, match)
