"""The lobby's part: a new case, or a campaign."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from cases.logic import variety
from cases.logic.case import Case
from cases.logic.puzzle import Puzzle
from cases.logic.world import MIN_SUSPECTS, Difficulty
from common.frozen import Frozen
from lobby.rules.base import Action, Refused, Region, SeatId, View, Viewer
from lobby.rules.room import MAX_MEMBERS

SEAT_LIMITS = (2, 8)
CAMPAIGN_GONE = "Diese Kampagne gibt es nicht mehr."


class CampaignOffer(Frozen):
    id: str
    name: str
    city: str
    difficulty: str
    # The title of its kind of puzzle.
    kind: str = ""


class Options(Frozen):
    campaigns: tuple[CampaignOffer, ...] = ()
    most_suspects: int = MIN_SUSPECTS
    chosen: str = ""
    difficulty: Difficulty = "mittel"
    wanted_suspects: int = 5
    # "" is a surprise.
    wanted_kind: str = ""
    # What this room has played, the latest last, and the kinds of which it has finished a case.
    # The kinds played start afresh once they have run out.
    kinds_played: tuple[str, ...] = ()
    kits_played: tuple[str, ...] = ()
    kinds_learned: tuple[str, ...] = ()
    # Stands for this room in Claude's daily limits.
    payer: str = ""
    # The members who were put at picture level or taken off it.
    switched: tuple[tuple[SeatId, bool], ...] = ()

    @property
    def campaign(self) -> CampaignOffer | None:
        return next((campaign for campaign in self.campaigns if campaign.id == self.chosen), None)

    @property
    def kinds(self) -> list[type[Puzzle]]:
        return [kind for kind in variety.choosable_kinds().values() if kind.sizes[0] <= self.most_suspects]

    @property
    def kind(self) -> type[Puzzle] | None:
        return next((kind for kind in self.kinds if kind.key == self.wanted_kind), None)

    @property
    def sizes(self) -> list[int]:
        castable = range(MIN_SUSPECTS, max(self.most_suspects, MIN_SUSPECTS) + 1)
        return [size for size in castable if not self.kind or size in self.kind.sizes]

    @property
    def suspects(self) -> int:
        return min(self.sizes, key=lambda size: abs(size - self.wanted_suspects))


class ChooseCase(Action):
    by_host = True
    type: Literal["choose_case"] = "choose_case"
    campaign: str | None = None
    kind: str | None = None
    difficulty: Difficulty | None = None
    suspects: int | None = None


@dataclass(frozen=True)
class CaseChoice(Region):
    template = "detective/together/regions/choice.html"
    options: Options
    may_choose: bool


def configure(options: Options, action: ChooseCase) -> Options:
    if action.campaign is not None:
        options = options.but(chosen=action.campaign)
        if action.campaign and not options.campaign:
            raise Refused(CAMPAIGN_GONE)
    if action.kind is not None:
        options = options.but(wanted_kind=action.kind)
        if action.kind and not options.kind:
            raise Refused("Diese Rätselart gibt es nicht. Wähle eine andere, oder lasst euch überraschen.")
    if action.suspects is not None:
        if action.suspects not in options.sizes:
            raise Refused(f"Wähle {options.sizes[0]} bis {options.sizes[-1]} Verdächtige.")
        options = options.but(wanted_suspects=action.suspects)
    return options.but(difficulty=action.difficulty or options.difficulty)


def after_case(options: Options, case: Case, *, is_finished: bool) -> Options:
    learned = variety.with_latest(options.kinds_learned, case.kind) if is_finished else options.kinds_learned
    has_run_out = set(options.kinds_played) >= set(variety.playable_kinds())
    return options.but(
        kinds_played=tuple(variety.with_latest(() if has_run_out else options.kinds_played, case.kind)),
        kits_played=tuple(variety.with_latest(options.kits_played, case.kit)),
        kinds_learned=tuple(learned),
    )


def keeping_switches(options: Options, switched: Mapping[SeatId, bool]) -> Options:
    return options.but(switched=tuple(switched.items())[-MAX_MEMBERS:])


def lobby_view(options: Options, viewer: Viewer) -> View:
    return {"case-choice": CaseChoice(options.but(payer=""), viewer.moderates)}
