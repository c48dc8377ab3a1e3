"""The lobby's part: a new case, or a campaign."""

from dataclasses import dataclass
from typing import Literal

from cases.logic.world import MIN_SUSPECTS, Difficulty
from common.frozen import Frozen
from lobby.rules.base import Action, Refused, Region, View, Viewer

SEAT_LIMITS = (2, 8)
CAMPAIGN_GONE = "Diese Kampagne gibt es nicht mehr."


class CampaignOffer(Frozen):
    id: str
    name: str
    city: str
    difficulty: str


class Options(Frozen):
    campaigns: tuple[CampaignOffer, ...] = ()
    most_suspects: int = MIN_SUSPECTS
    chosen: str = ""
    difficulty: Difficulty = "mittel"
    wanted_suspects: int = 5
    # Stands for this room in Claude's daily limits.
    payer: str = ""

    @property
    def campaign(self) -> CampaignOffer | None:
        return next((campaign for campaign in self.campaigns if campaign.id == self.chosen), None)

    @property
    def sizes(self) -> range:
        return range(MIN_SUSPECTS, max(self.most_suspects, MIN_SUSPECTS) + 1)

    @property
    def suspects(self) -> int:
        return min(self.wanted_suspects, self.sizes[-1])


class ChooseCase(Action):
    by_host = True
    type: Literal["choose_case"] = "choose_case"
    campaign: str | None = None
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
    if action.suspects is not None:
        if action.suspects not in options.sizes:
            raise Refused(f"Wähle {options.sizes[0]} bis {options.sizes[-1]} Verdächtige.")
        options = options.but(wanted_suspects=action.suspects)
    return options.but(difficulty=action.difficulty or options.difficulty)


def lobby_view(options: Options, viewer: Viewer) -> View:
    return {"case-choice": CaseChoice(options.but(payer=""), viewer.moderates)}
