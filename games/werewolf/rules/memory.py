"""What a standing table keeps of a match: who was what, and its story without the whispers."""

from collections import Counter
from itertools import groupby

from common.frozen import Frozen
from games.werewolf.rules import story
from games.werewolf.rules.roles import ROLES, is_wolf
from games.werewolf.rules.state import Cause, Player, State, Winner
from lobby.rules.base import SeatId
from lobby.rules.keepsakes import Award, Facts, Keepsake

TOLD = ("match", "guard", "vision", "attack", "escape", "heal", "poison", "death", "spared", "arrival")
AWARDS = {
    "unseen": Award("Wolf im Schafspelz", "hat {}-mal als Wolf überlebt", "hat als Wolf bis zum Ende überlebt"),
    "nose": Award("Feinste Nase", "stimmte {}-mal gegen Wölfe", "stimmte gegen einen Wolf", only_to_the_best=True),
    "snack": Award("Mitternachtssnack", "wurde {}-mal gefressen", "wurde von den Wölfen gefressen"),
    "wronged": Award("Justizirrtum", "wurde {}-mal unschuldig verurteilt", "wurde unschuldig verurteilt"),
    "caught": Award("Fell am Kragen", "flog {}-mal als Wolf auf", "flog als Wolf auf"),
    "loved": Award("Herzklopfen", "war {}-mal verliebt", "wurde von Amor getroffen"),
    "suspected": Award("Verdächtiger Blick", "bekam {} Stimmen ab", at_least=2),
    "survived": Award("Unkraut vergeht nicht", "hat {}-mal überlebt", "hat bis zum Ende überlebt"),
    "narrated": Award("Stimme der Nacht", "hat {} Partien erzählt", "hat eine Partie erzählt"),
}


class Part(Frozen):
    seat: SeatId
    role: str
    survived: bool

    @property
    def role_name(self) -> str:
        return ROLES[self.role].name


class Happening(Frozen):
    day: int
    at_night: bool
    kind: str
    actor: SeatId | None = None
    targets: tuple[SeatId, ...] = ()
    value: int = 0
    cause: Cause | None = None


class Tale(Facts):
    template = "werewolf/memory.html"
    winner: Winner
    cast: tuple[Part, ...]
    happenings: tuple[Happening, ...]

    @property
    def chapters(self) -> list[tuple[int, bool, list[Happening]]]:
        by_time = groupby(self.happenings, key=lambda happening: (happening.day, happening.at_night))
        return [(day, at_night, list(happenings)) for (day, at_night), happenings in by_time]


def remember(state: State) -> Keepsake:
    told = (entry for entry in story.in_order(state) if entry.kind in TOLD)
    tale = Tale(
        winner=state.winner or "draw",
        cast=tuple(Part(seat=player.id, role=player.role, survived=player.alive) for player in state.players),
        happenings=tuple(Happening(**entry.model_dump(include=set(Happening.model_fields))) for entry in told),
    )
    feats = {player.id: _feats(state, player) for player in state.players}
    if state.narrator and state.narrating:
        feats[state.narrator.id] = {"narrated": 1}
    return Keepsake(tale, feats)


def _feats(state: State, player: Player) -> dict[str, int]:
    wolf = is_wolf(player)
    causes = Counter(entry.cause for entry in state.log if entry.kind == "death" and player.id in entry.targets)
    votes = [vote for ballot in state.ballots for vote in ballot.votes]
    return {
        "unseen": int(wolf and player.alive),
        "nose": 0 if wolf else sum(voter == player.id and is_wolf(state.player(whom)) for voter, whom in votes),
        "snack": causes["wolves"],
        "wronged": 0 if wolf else causes["vote"],
        "caught": causes["vote"] if wolf else 0,
        "loved": int(player.id in state.lovers),
        "suspected": sum(whom == player.id for _, whom in votes),
        "survived": int(player.alive and not wolf),
    }
