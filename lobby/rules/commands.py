"""What a device can ask of the room itself, whatever the game."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Literal

from pydantic import Field, TypeAdapter

from lobby.rules import knocking, membership, table
from lobby.rules.base import Action, Refused, SeatId
from lobby.rules.chance import new_seed
from lobby.rules.game import GAMES
from lobby.rules.match import Match, Started
from lobby.rules.room import Device, Evening


def with_current_offer(evening: Evening) -> Evening:
    return evening.with_options(evening.game.offer(evening.options))


class Command(Action):
    # Whether it is refused once another match has begun.
    can_be_late: ClassVar[bool] = False

    @abstractmethod
    def apply(self, evening: Evening, device: Device, now: float) -> Evening: ...


class HostCommand(Command):
    by_host = True


class StandInCommand(HostCommand):
    """What the evening cannot wait for. While the host is away, the first person present may do it."""


class AddName(Command):
    type: Literal["add_name"] = "add_name"
    name: str

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        return membership.add_to_device(evening, device, self.name, now)


class Rename(Command):
    type: Literal["rename"] = "rename"
    member: SeatId
    name: str

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        member = evening.room.member(self.member)
        if member.device != device:
            raise Refused("Dieser Platz gehört nicht zu deinem Gerät.")
        if evening.running:
            raise Refused("Deinen Namen kannst du nach dem Spiel ändern.")
        return evening.in_room(membership.rename(evening.room, member, self.name, now))


class AddBot(StandInCommand):
    type: Literal["add_bot"] = "add_bot"
    # How many are to play with it. A button names the number, so that a second tap adds no second bot.
    players: int | None = None

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        playing = evening.game.seated(evening.running.state) if evening.running else evening.lineup
        if self.players is not None and len(playing) >= self.players:
            return evening
        return membership.add_bot(evening, now)


class Leave(Command):
    type: Literal["leave"] = "leave"

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        return membership.depart(evening, evening.room.on_device(device), "left", now)


class Remove(Command):
    type: Literal["remove"] = "remove"
    member: SeatId

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        member = evening.room.member(self.member)
        if member.device == device:
            return membership.depart(evening, [member], "left", now)
        if not evening.room.is_hosted_on(device):
            raise Refused("Das darf nur der Host.")
        return membership.depart(evening, [member], "removed", now)


class Lock(HostCommand):
    type: Literal["lock"] = "lock"
    locked: bool

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        if evening.room.locked == self.locked:
            return evening
        text = "Der Raum ist jetzt abgeschlossen." if self.locked else "Der Raum ist wieder offen."
        return evening.in_room(evening.room.but(locked=self.locked).announcing(text, now))


class HandOver(HostCommand):
    type: Literal["hand_over"] = "hand_over"
    member: SeatId

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        return evening.in_room(membership.make_host(evening.room, evening.room.member(self.member), now))


class OfferSeat(Command):
    """For a name on one's own device, or as the host or their stand-in for someone who is disconnected."""

    type: Literal["offer_seat"] = "offer_seat"
    member: SeatId

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        room, member = evening.room, evening.room.member(self.member)
        if member.device != device and not room.is_moderated_on(device):
            raise Refused("Das darf nur der Host.")
        giver = room.member(room.host) if room.is_hosted_on(device) else room.on_device(device)[0]
        return evening.in_room(membership.offer_seat(room, giver, member, now))


class Pick(HostCommand):
    """Moves someone to the front or the back of the queue for seats."""

    type: Literal["pick"] = "pick"
    member: SeatId
    plays: bool

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        picked = evening.room.member(self.member).id
        others = [member_id for member_id in evening.room.queue if member_id != picked]
        return evening.in_room(evening.room.but(queue=(picked, *others) if self.plays else (*others, picked)))


class Admit(StandInCommand):
    type: Literal["admit"] = "admit"
    member: SeatId

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        match, member = evening.running, evening.room.member(self.member)
        if not match:
            raise Refused("Gerade läuft kein Spiel.")
        seated = evening.game.seated(match.state)
        if member.id in seated:
            raise Refused(f"{member.name} spielt schon mit.")
        return membership.tell_match(evening, "admitted", member, now)


class AnswerKnock(StandInCommand):
    type: Literal["answer_knock"] = "answer_knock"
    knock: int
    admit: bool

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        return knocking.answer(evening, self.knock, self.admit, now)


class SwapSeats(HostCommand):
    type: Literal["swap_seats"] = "swap_seats"
    one: SeatId
    other: SeatId
    # Where in the line-up the host saw `other`. If `one` is there by now, the two are not swapped back.
    position: int | None = None

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        room = evening.room
        if any((position, seat.id) == (self.position, self.one) for position, seat in enumerate(evening.lineup)):
            return evening
        swapped = {self.one: room.member(self.other), self.other: room.member(self.one)}
        return evening.in_room(room.but(members=tuple(swapped.get(m.id, m) for m in room.members)))


class ChooseGame(HostCommand):
    type: Literal["choose_game"] = "choose_game"
    game: str

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        if evening.running:
            raise Refused("Beende zuerst das laufende Spiel.")
        if self.game not in GAMES:
            raise Refused("Dieses Spiel gibt es hier nicht.")
        if self.game == evening.room.game and not evening.match:
            return evening
        evening = evening.without_match()
        notices = evening.room.notices
        # Bots were fetched to fill one game's table, and would crowd the next.
        for bot in (member for member in evening.room.members if member.device is None):
            evening = membership.depart(evening, [bot], "left", now)
        room = evening.room.but(game=self.game, notices=notices)
        return with_current_offer(Evening(room.announcing(f"Als Nächstes spielt ihr „{GAMES[self.game].title}“.", now)))


class Start(Command):
    type: Literal["start"] = "start"
    can_be_late = True

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        # A stand-in for the host may call a rematch, but not the evening's choice of game.
        room = evening.room
        if not (room.is_moderated_on(device) if evening.match else room.is_hosted_on(device)):
            raise Refused("Das darf nur der Host.")
        if evening.running:
            raise Refused("Das Spiel läuft schon.")
        if room.is_showing_awards:
            raise Refused("Der Abend ist beendet.")
        follows_a_match = evening.match is not None
        evening = with_current_offer(evening.without_match())
        game, room = evening.game, evening.room
        fewest = game.seat_limits(evening.options)[0]
        if len(evening.lineup) < fewest:
            raise Refused(f"Ihr braucht mindestens {fewest} Spieler.")
        options = game.straight_on(evening.options) if follows_a_match else evening.options
        content = game.prepare(options).model_dump(mode="json")
        room = room.without_toasts().but(matches_started=room.matches_started + 1)
        return Evening(room, Match(game, new_seed())).after(Started(at=now, seats=evening.lineup, content=content))


class ToLobby(HostCommand):
    type: Literal["to_lobby"] = "to_lobby"
    can_be_late = True

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        room = evening.without_match().room
        if evening.running:
            room = room.announcing("Das Spiel wurde abgebrochen.", now)
        return with_current_offer(Evening(room))


class Keep(HostCommand):
    type: Literal["keep"] = "keep"
    name: str

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        return table.keep(evening, self.name, now)


class EndEvening(StandInCommand):
    type: Literal["end_evening"] = "end_evening"
    can_be_late = True

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        return table.end_evening(evening)


class PlayOn(StandInCommand):
    """Takes the awards down."""

    type: Literal["play_on"] = "play_on"
    new_evening: bool

    def apply(self, evening: Evening, device: Device, now: float) -> Evening:
        if not evening.room.is_showing_awards:
            return evening
        step = table.next_evening if self.new_evening else table.reopened
        return with_current_offer(Evening(step(evening.room)))


COMMANDS: TypeAdapter[Command] = TypeAdapter(
    Annotated[
        AddName
        | Rename
        | AddBot
        | Leave
        | Remove
        | Lock
        | HandOver
        | OfferSeat
        | Pick
        | Admit
        | AnswerKnock
        | SwapSeats
        | ChooseGame
        | Start
        | ToLobby
        | Keep
        | EndEvening
        | PlayOn,
        Field(discriminator="type"),
    ]
)
