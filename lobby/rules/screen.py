"""Everything that one browser may see of an evening."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from common.german import listed
from lobby import shelf
from lobby.rules import names, regions
from lobby.rules.base import Region, SeatId, Viewer
from lobby.rules.game import GAMES
from lobby.rules.regions import Invitation
from lobby.rules.room import Device, Evening, Member, Room, Table

Scene = Literal["door", "lobby", "match", "over", "awards", "empty"]


@dataclass(frozen=True)
class Surroundings:
    """The room's regions above and below a game's own, and what they were made of."""

    room: Room
    seated: Sequence[SeatId]
    viewer: Viewer
    above: dict[str, Region]
    below: dict[str, Region]


@dataclass(frozen=True)
class Screen:
    game: str
    scene: Scene
    phase: str
    regions: dict[str, Region]
    # Of a running match.
    surroundings: Surroundings | None = field(default=None, compare=False, repr=False)


def may_look(evening: Evening, device: Device | None, *, has_token: bool = False) -> bool:
    """`device` is None for the shared screen, here and below. A standing table's must have earned the invite token."""
    room = evening.room
    return not room.closed and (room.knows(device) if device else has_token or not room.table)


def compose(evening: Evening, device: Device | None, invitation: Invitation, shown: Screen | None = None) -> Screen:
    """`shown` is this browser's last screen. Most moves leave the room around the game as it was."""
    room, game, match, running = evening.room, evening.game, evening.match, evening.running
    if device and (knock := room.knock_of(device)):
        bar = regions.Bar(game.key, game.template_folder, invitation.code, True, game.leave_label, "", is_screen=False)
        door = regions.AtTheDoor(knock.symbols, "" if room.table else room.member(room.host).name)
        return Screen(game.key, "door", "door", {"bar": bar, "door": door})
    if room.table and (room.table.is_ended or not room.members):
        return Screen(game.key, _scene(evening), evening.phase, _between_evenings(room, room.table, device, invitation))
    seated = _seated(evening)
    around = shown.surroundings if shown and running else None
    if not (around and around.room is room and around.seated == seated):
        around = _surroundings(evening, device, invitation, seated)
    if match:
        own = game.view(match.state, around.viewer)
    else:
        own = game.lobby_view(evening.options, evening.lineup, around.viewer)
    parts = {**around.above, **own, **around.below}
    return Screen(game.key, _scene(evening), evening.phase, parts, around if running else None)


def without_the_game(evening: Evening, device: Device | None, invitation: Invitation) -> Screen:
    """For when the game's own regions fail. One can still leave, and the host can remove someone or abort."""
    around = _surroundings(evening, device, invitation, _seated(evening))
    parts = {**around.above, "unavailable": regions.Unavailable(), **around.below}
    return Screen(evening.game.key, _scene(evening), evening.phase, parts)


def _between_evenings(room: Room, table: Table, device: Device | None, invitation: Invitation) -> dict[str, Region]:
    """The awards, or on a shared screen the empty table."""
    if not table.is_ended:
        return {"empty-table": regions.EmptyTable(table.name, invitation, room.locked)}
    awards = regions.Awards(table.name, room.matches_tonight, regions.prizes(table.honours))
    if device is None:
        return {"awards": awards}
    after = regions.AfterAwards(invitation.code, table.evening, room.is_moderated_on(device))
    door = {"knocks": _knocks(room)} if room.knocks and room.is_moderated_on(device) else {}
    return {**door, "awards": awards, "after-awards": after}


def _knocks(room: Room) -> Region:
    return regions.Knocks(tuple((knock.id, knock.name, knock.symbols, knock.is_screen) for knock in room.knocks))


def _seated(evening: Evening) -> Sequence[SeatId]:
    return evening.game.seated(evening.match.state) if evening.match else [seat.id for seat in evening.lineup]


def _scene(evening: Evening) -> Scene:
    if evening.room.is_showing_awards:
        return "awards"
    if not evening.room.members:
        return "empty"
    return "match" if evening.running else "over" if evening.match else "lobby"


def _surroundings(
    evening: Evening, device: Device | None, invitation: Invitation, seated: Sequence[SeatId]
) -> Surroundings:
    room, game, match, running = evening.room, evening.game, evening.match, evening.running
    is_screen = device is None
    mine = room.on_device(device) if device else ()
    i_host = device is not None and room.is_hosted_on(device)
    stands_in = device is not None and room.is_moderated_on(device)
    lined_up = [] if running else [seat.id for seat in evening.lineup]
    absences = {member.id: room.absent[member.device] for member in room.members if member.device in room.absent}
    sharing = {member.id for member in mine}
    if device and running:
        sharing |= {gone.member.id for gone in room.gone_during_match(device)}
    viewer = Viewer(
        seats=tuple(member.id for member in mine if member.id in seated),
        moderates=stands_in if match else i_host,
        is_screen=is_screen,
        is_shared=len(sharing) > 1,
        away=frozenset(absences),
        dozing=frozenset(seat for seat, absence in absences.items() if absence.screen_locked),
        watching=tuple(member.seat for member in room.members if member.id not in seated),
        has_screen=room.has_screen,
    )
    roster = _roster(evening, device, set(seated if running else lined_up))

    question = _question_before_leaving(evening, mine, is_playing=bool(running and viewer.seats))
    bar = regions.Bar(game.key, game.template_folder, invitation.code, not match, game.leave_label, question, is_screen)
    parts: dict[str, Region] = {"bar": bar}
    if (running or not match) and (watching := tuple(member.name for member in mine if member.id not in seated)):
        parts["watching"] = regions.Watching(watching, bool(viewer.seats), len(mine) > 1 and not game.shares_devices)
    if stands_in and room.knocks:
        parts["knocks"] = _knocks(room)
    above, parts = parts, {}
    # Later in the evening everyone is in, and a phone begins with what the next game has to say.
    gathering = parts if room.matches_tonight and not is_screen else above
    if not match or is_screen:
        gathering["invite"] = regions.Invite(invitation, room.locked, is_screen)
    if not match:
        gathering["waiting-room"] = regions.WaitingRoom(roster, room.notices[-1].text)
    if not match:
        parts["launch"] = regions.Launch(i_host, roster.host_name, roster.missing)
    else:
        if not running:
            sitting_out = tuple(person.name for person in roster.people if not person.plays)
            parts["rematch"] = regions.Rematch(
                viewer.moderates, i_host, roster.host_name, roster.missing, sitting_out, game.sequel(match.state)
            )
        parts["toasts"] = regions.Toasts(tuple((n.number, n.text) for n in room.notices if n.shown_until)[-2:])
        if not is_screen:
            parts["menu"] = regions.Menu(roster, invitation, tuple(n.text for n in reversed(room.notices)))
    if not running:
        if room.matches_tonight:
            parts["tally"] = regions.Tally(room.matches_tonight, _wins(room))
        if (table := room.table) and not is_screen:
            may_end = stands_in and room.matches_tonight > 0
            parts["standing-table"] = regions.AtTheTable(table.name, invitation.code, table.season, may_end)
        elif i_host:
            parts["standing-table"] = regions.KeepRoom(has_played=room.matches_finished > 0)
        if i_host:
            others = tuple((key, other.title, shelf.box_at(key)) for key, other in GAMES.items() if other is not game)
            parts["other-games"] = regions.OtherGames(others, in_lobby=not match)
    return Surroundings(room, seated, viewer, above, parts)


def _wins(room: Room) -> tuple[tuple[str, int, str], ...]:
    """Most first. Wins stay when their winner leaves, and count for whoever bears the name now."""
    gone = (departure.member for departure in room.departures if departure.reason != "moved")
    wins: dict[str, tuple[str, int, str]] = {}
    for member in (*room.people(), *(m for m in (*room.members, *gone) if m.wins and m not in room.people())):
        name, count, face = wins.get(names.key(member.name), (member.name, 0, member.face))
        wins[names.key(member.name)] = name, count + member.wins, face
    return tuple(sorted(wins.values(), key=lambda row: -row[1]))


def _question_before_leaving(evening: Evening, mine: tuple[Member, ...], is_playing: bool) -> str:
    room = evening.room
    if not room.table and len(mine) == len(room.people()) and (len(mine) > 1 or room.matches_finished or is_playing):
        return "Ohne dieses Gerät wird der Raum geschlossen. Trotzdem gehen?"
    if len(mine) > 1:
        return f"Mit diesem Gerät verlassen {listed([member.name for member in mine])} den Raum. Wollt ihr alle gehen?"
    if is_playing:
        return "Willst du das laufende Spiel verlassen?"
    # Whoever is after another game would otherwise walk out on the others to look for it.
    return "Den Raum verlassen? Die anderen spielen ohne dich weiter." if len(evening.room.people()) > 1 else ""


def _roster(evening: Evening, device: Device | None, playing: set[SeatId]) -> regions.Roster:
    room, game = evening.room, evening.game
    i_host = device is not None and room.is_hosted_on(device)
    stands_in = device is not None and room.is_moderated_on(device)
    seat_codes = {
        offer.member: offer.code
        for offer in room.seat_codes
        if (room.member(offer.member).device == device if offer.by_owner else stands_in)
    }
    taken = {names.key(member.name) for member in room.members}
    gone = room.gone_from(device) if device and game.shares_devices else []
    people = tuple(
        regions.Person(
            id=member.id,
            name=member.name,
            is_host=member.id == room.host,
            is_bot=member.device is None,
            is_mine=device is not None and member.device == device,
            is_away=member.device in room.absent,
            plays=member.id in playing,
            seat_code=seat_codes.get(member.id, ""),
            face=member.face,
            own_person=member.person if device and member.device == device else None,
        )
        for member in room.members
    )
    fewest, most = game.seat_limits(evening.options)
    return regions.Roster(
        people=people,
        i_host=i_host,
        i_stand_in=stands_in,
        locked=room.locked,
        in_match=evening.running is not None,
        fewest=fewest,
        most=most,
        takes_names=game.shares_devices and device is not None and (i_host or not room.locked),
        takes_bots=game.has_bots and i_host,
        gone_from_here=tuple(
            d.member.name for d in gone if d.reason == "left" and names.key(d.member.name) not in taken
        ),
        is_screen=device is None,
    )
