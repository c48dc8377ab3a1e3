"""The lobby's part: personas, roles, house rules and the narrator."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from common.frozen import Frozen
from games.werewolf.rules import dealing
from games.werewolf.rules.personas import PERSONAS
from games.werewolf.rules.roles import ROLES
from games.werewolf.rules.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from lobby.rules.base import Action, Refused, Seat, SeatId


class Options(Frozen):
    settings: Settings = Settings()
    # How many of each role but the villager. None takes the suggestion.
    roles: dict[str, int] | None = None
    personas: dict[SeatId, str] = {}
    narrator: SeatId | None = None

    def narrator_among(self, lineup: Sequence[Seat]) -> Seat | None:
        """If the chosen narrator has gone, the app narrates."""
        return next((seat for seat in lineup if seat.id == self.narrator), None)

    def players_among(self, lineup: Sequence[Seat]) -> list[Seat]:
        narrator = self.narrator_among(lineup)
        return [seat for seat in lineup if seat != narrator][:MAX_PLAYERS]

    def objection(self, lineup: Sequence[Seat]) -> str | None:
        """What, apart from too short a lineup, keeps a match from starting."""
        players = len(self.players_among(lineup))
        if (narrator := self.narrator_among(lineup)) and players < MIN_PLAYERS:
            return f"{narrator.name} erzählt und spielt nicht mit. Ihr müsst also mindestens {MIN_PLAYERS + 1} sein."
        players = max(players, MIN_PLAYERS)
        return dealing.objection(self.role_counts(players), players)

    def role_counts(self, players: int) -> dict[str, int]:
        return dealing.suggestion(players) if self.roles is None else self.roles

    def cast(self, players: Sequence[Seat]) -> dict[SeatId, str]:
        """Everyone's persona: the one they picked, or else a free one. Roles are dealt later and apart."""
        cast = {seat.id: self.personas[seat.id] for seat in players if seat.id in self.personas}
        for seat_id in sorted(seat.id for seat in players if seat.id not in cast):
            cast[seat_id] = free_persona(seat_id, cast.values())
        return cast


def free_persona(seat: SeatId, taken: Iterable[str]) -> str:
    keys, in_use = list(PERSONAS), set(taken)
    start = (seat - 1) * 7 % len(keys)
    # A wolf's face looks like a role, so it goes unasked only to whoever finds no other.
    in_turn = sorted(keys[start:] + keys[:start], key=lambda key: key == "greywolf")
    return next((key for key in in_turn if key not in in_use), keys[start])


class PickPersona(Action):
    type: Literal["persona"] = "persona"
    persona: str


class HostChoice(Action):
    by_host = True


class SetRule(HostChoice):
    type: Literal["rule"] = "rule"
    name: str
    value: str | int | bool


class SetRoleCount(HostChoice):
    type: Literal["role_count"] = "role_count"
    role: str
    count: int


class TakeSuggestion(HostChoice):
    type: Literal["suggestion"] = "suggestion"


class UsePreset(HostChoice):
    type: Literal["preset"] = "preset"
    preset: Literal["table", "video_call"]


class SetNarrator(HostChoice):
    type: Literal["narrator"] = "narrator"
    # 0 leaves the narrating to the app.
    member: SeatId


OptionAction = Annotated[
    PickPersona | SetRule | SetRoleCount | TakeSuggestion | UsePreset | SetNarrator, Field(discriminator="type")
]


def configure(options: Options, lineup: Sequence[Seat], seat: SeatId, action: OptionAction) -> Options:
    match action:
        case PickPersona(persona=persona):
            others = {s.id: options.personas[s.id] for s in lineup if s.id in options.personas and s.id != seat}
            if persona not in PERSONAS or persona in others.values():
                raise Refused("Diese Figur ist schon vergeben.")
            return options.but(personas={**others, seat: persona})
        case SetRule():
            try:
                changed = Settings.model_validate({**options.settings.model_dump(), action.name: action.value})
            except ValidationError:
                raise Refused("Diese Einstellung gibt es nicht.") from None
            return options.but(settings=changed)
        case SetRoleCount(role=role, count=count):
            if role not in ROLES or role == dealing.FILLER or not 0 <= count <= ROLES[role].most:
                raise Refused("So oft gibt es diese Rolle nicht.")
            return options.but(roles={**options.role_counts(len(options.players_among(lineup))), role: count})
        case TakeSuggestion():
            return options.but(roles=None)
        case UsePreset(preset=preset):
            settings = options.settings
            return options.but(settings=settings.for_one_table() if preset == "table" else settings.for_video_call())
        case SetNarrator(member=member):
            if member and all(s.id != member or s.is_bot for s in lineup):
                raise Refused("Erzählen kann nur ein Mensch, der mitspielt.")
            return options.but(narrator=member or None)
