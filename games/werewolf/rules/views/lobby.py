"""The game's part of the lobby as one viewer sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.werewolf.rules import dealing
from games.werewolf.rules.options import Options
from games.werewolf.rules.personas import PERSONAS
from games.werewolf.rules.roles import ROLES
from games.werewolf.rules.settings import MIN_PLAYERS, Settings
from games.werewolf.rules.views.circle import Chair, Circle, from_position
from lobby.rules.base import Region, Seat, SeatId, View, Viewer


@dataclass(frozen=True)
class Wardrobe(Region):
    template = "werewolf/regions/wardrobe.html"
    mine: str
    my_name: str
    # Key, name, and whether someone else has picked it.
    personas: tuple[tuple[str, str, bool], ...]


@dataclass(frozen=True)
class DealtRole:
    key: str
    name: str
    summary: str
    count: int
    # 0 for the villagers, who fill up by themselves.
    most: int


@dataclass(frozen=True)
class Deal(Region):
    template = "werewolf/regions/deal.html"
    roles: tuple[DealtRole, ...]
    players: int
    is_suggestion: bool
    objection: str | None
    editable: bool


@dataclass(frozen=True)
class HouseRules(Region):
    template = "werewolf/regions/house_rules.html"
    settings: Settings
    narrator: SeatId
    narrator_is_gone: bool
    people: tuple[tuple[SeatId, str], ...]
    editable: bool


@dataclass(frozen=True)
class SoundCheck(Region):
    template = "werewolf/regions/sound_check.html"
    # Sound and name of each trail that is switched on.
    trails: tuple[tuple[str, str], ...]


def view(options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
    narrator, settings = options.narrator_among(lineup), options.settings
    players = options.players_among(lineup)
    cast = options.cast(players)
    me = next((seat for seat in players if seat.id in viewer.seats), None)
    parts: dict[str, Region] = {"circle": _circle(lineup, players, cast, me, viewer, settings)}
    if me:
        picked = {options.personas.get(seat.id) for seat in players if seat != me}
        choice = tuple((key, name, key in picked) for key, name in PERSONAS.items())
        parts["wardrobe"] = Wardrobe(cast[me.id], PERSONAS[cast[me.id]], choice)
    trails = (("wolf_trail", "Wolfsspur", settings.wolf_trail), ("owl_trail", "Eulenspur", settings.owl_trail))
    parts["sound-check"] = SoundCheck(tuple((sound, name) for sound, name, level in trails if level != "off"))
    parts["deal"] = _deal(options, lineup, viewer)
    if not viewer.is_screen:
        people = tuple((seat.id, seat.name) for seat in lineup if not seat.is_bot)
        is_gone = options.narrator is not None and narrator is None
        parts["house-rules"] = HouseRules(settings, narrator.id if narrator else 0, is_gone, people, viewer.moderates)
    return parts


def _circle(
    lineup: Sequence[Seat],
    players: list[Seat],
    cast: dict[SeatId, str],
    me: Seat | None,
    viewer: Viewer,
    settings: Settings,
) -> Circle:
    seats = from_position(players.index(me) if me else 0, players)
    chairs = tuple(
        Chair(s.id, s.name, cast[s.id], is_me=s == me, is_away=s.id in viewer.away, position=lineup.index(s))
        for s in seats
    )
    if me and len(seats) > 2:
        text = f"Links von dir sitzt {seats[1].name}, rechts {seats[-1].name}."
    elif len(seats) > 2:
        text = "So sitzt ihr im Dorf." if settings.may_be_apart else "Setzt euch in dieser Reihenfolge hin."
    elif viewer.moderates:
        text = "Lade deine Runde ein oder hol weiter unten Bots dazu."
    else:
        text = "Wer beitritt, nimmt hier Platz."
    hint = "Tippe zwei an, um sie zu tauschen." if viewer.moderates and len(seats) > 2 else ""
    return Circle(chairs, "lobby", "Euer Tisch", text, hint, swaps="room" if viewer.moderates else "")


def _deal(options: Options, lineup: Sequence[Seat], viewer: Viewer) -> Deal:
    players = max(len(options.players_among(lineup)), MIN_PLAYERS)
    counts = options.role_counts(players)
    filled = {**counts, dealing.FILLER: max(players - sum(counts.values()), 0)}
    roles = tuple(
        DealtRole(key, role.name, role.summary, filled.get(key, 0), 0 if key == dealing.FILLER else role.most)
        for key, role in ROLES.items()
    )
    return Deal(roles, players, options.roles is None, options.objection(lineup), viewer.moderates)
