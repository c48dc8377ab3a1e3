"""A standing table: a room that is kept, and whose regulars come back to it evening after evening."""

from lobby.rules import names
from lobby.rules.base import Refused
from lobby.rules.room import Departure, Device, Evening, Room, Table

LONGEST_NAME = 30
MOST_REGULARS = 60
SCREENS_KEPT = 8


def clean_name(typed: str) -> str:
    name = names.visible(typed[:1000])
    if not name:
        raise Refused("Gib eurem Stammtisch einen Namen.")
    if len(name) > LONGEST_NAME:
        raise Refused(f"Der Name des Stammtischs darf höchstens {LONGEST_NAME} Zeichen lang sein.")
    return name


def of(room: Room) -> Table:
    if room.table is None:
        raise Refused("Dieser Raum ist kein Stammtisch.")
    return room.table


def changed(room: Room, **changes: object) -> Room:
    return room.but(table=of(room).but(**changes))


def keep(evening: Evening, typed_name: str, now: float) -> Evening:
    """Of those who have gone, only winners who left by themselves belong to the table."""
    room, name = evening.room, clean_name(typed_name)
    if room.table:
        if room.table.name == name:
            return evening
        raise Refused(f"Dieser Raum ist schon der Stammtisch „{room.table.name}“.")
    if evening.running:
        raise Refused("Spielt erst zu Ende, dann kannst du den Raum behalten.")
    winners = tuple(gone for gone in room.departures if gone.reason == "left" and gone.member.wins)
    room = room.but(table=Table(name=name, owner=room.member(room.host).person), departures=winners)
    room = with_regulars(room).announcing(f"Ihr habt jetzt einen Stammtisch: „{name}“.", now)
    return evening.in_room(room)


def with_regulars(room: Room) -> Room:
    """Whoever has sat at the table belongs to it."""
    regulars = of(room).regulars
    if not (new := sorted(room.person_ids() - set(regulars))):
        return room
    if len(regulars) + len(new) > MOST_REGULARS:
        raise Refused(f"Zu diesem Stammtisch gehören schon {MOST_REGULARS} Personen. Mehr passen nicht.")
    return changed(room, regulars=(*regulars, *new))


def with_screen(room: Room, device: Device) -> Room:
    others = (screen for screen in of(room).screens if screen != device)
    return changed(room, screens=(*others, device)[-SCREENS_KEPT:])


def without_regular(room: Room, person: int) -> Room:
    regulars = tuple(other for other in of(room).regulars if other != person)
    owner = next(iter(regulars), None) if of(room).owner == person else of(room).owner
    return changed(room, regulars=regulars, owner=owner)


def end_evening(evening: Evening) -> Evening:
    """`lobby.memories` adds the awards in the same write."""
    if of(evening.room).is_ended:
        return evening
    if evening.running:
        raise Refused("Beende zuerst das laufende Spiel.")
    if not evening.room.matches_tonight:
        raise Refused("Preise gibt es erst, wenn ihr ein Spiel zu Ende gespielt habt.")
    return Evening(changed(evening.without_match().room, is_ended=True))


def reopened(room: Room) -> Room:
    return changed(room, is_ended=False, honours=())


def next_evening(room: Room) -> Room:
    """The tally starts from nothing. What was played has been remembered already."""
    if not room.matches_tonight:
        return room
    return changed(reopened(room), evening=of(room).evening + 1, matches_before=room.matches_finished).but(
        members=tuple(member.but(wins=0) for member in room.members),
        departures=tuple(gone.but(member=gone.member.but(wins=0)) for gone in room.departures),
    )


def next_season(evening: Evening) -> Evening:
    if evening.running:
        raise Refused("Am Tisch läuft gerade ein Spiel. Beginne die neue Saison danach.")
    room = next_evening(evening.without_match().room)
    return Evening(changed(room, season=of(room).season + 1))


def vacate(evening: Evening, now: float) -> Evening:
    """For when the last person has gone. The game's options keep what the table has met."""
    room = evening.without_match().room
    room = room.but(members=(), queue=(), absent={}, seat_codes=(), knocks=(), notices=())
    room = next_evening(room) if of(room).is_ended else room
    return Evening(room.announcing("Der Tisch ist frei.", now))


def rest(evening: Evening, now: float) -> Evening:
    """After an evening nobody holds a seat. Those who shared a device come back one by one, since not all may come."""
    room = evening.room
    known = (*(gone.member for gone in room.departures if gone.reason != "moved"), *room.people())
    departures = (Departure(member=member, reason="left", device_stayed=True) for member in known if member.device)
    room = room.but(departures=tuple(departures)[-MOST_REGULARS:])
    return Evening(next_evening(vacate(evening.in_room(room), now).room))


def without_person(evening: Evening, person: int, now: float) -> Evening:
    """Leaves no trace of their name in the room. `lobby.memories` erases their history in the same write."""
    if person not in of(evening.room).regulars:
        return evening
    if evening.running:
        raise Refused("Am Tisch läuft gerade ein Spiel. Entferne die Person danach.")
    room = without_regular(evening.without_match().room, person)
    seats = {member.id for member in room.members if member.person == person}
    room = room.but(
        members=tuple(member for member in room.members if member.id not in seats),
        queue=tuple(seat for seat in room.queue if seat not in seats),
        seat_codes=tuple(code for code in room.seat_codes if code.member not in seats),
        departures=tuple(gone for gone in room.departures if gone.member.person != person),
        notices=(),
    )
    if not room.people():
        return vacate(Evening(room), now)
    if room.host in seats:
        room = room.but(host=(room.present() or room.people())[0].id)
    return Evening(room.announcing("Eine Person gehört nicht mehr zum Stammtisch.", now))
