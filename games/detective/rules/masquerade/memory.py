"""What a standing table keeps of a match of masks: the scores. Only the last round is known in detail."""

from games.detective.rules.masquerade.state import State
from lobby.rules.base import SeatId
from lobby.rules.keepsakes import Award, Facts, Keepsake

AWARDS = {
    "points": Award("Goldene Maske", "erspielte {} Punkte", at_least=2, only_to_the_best=True),
    "hidden": Award("Täuschend echt", "blieb {}-mal im Finale unerkannt", "blieb im Finale unerkannt"),
    "hits": Award("Röntgenblick", "lüftete im Finale {} Masken", "lüftete im Finale eine Maske"),
    "caught": Award("Maske verrutscht", "flog {}-mal im Finale auf", "flog im Finale auf"),
    "stars": Award("Großes Theater", "bekam im Finale {} Sterne", at_least=2, adds_up=False),
}


class Masks(Facts):
    template = "detective/masquerade/memory.html"
    city: str
    # The best first.
    points: tuple[tuple[SeatId, int], ...]


def remember(state: State) -> Keepsake:
    last = state.round
    feats = {player.seat.id: {"points": player.score} for player in state.players}
    if last.points:
        feats[last.wimpy]["hits"] = sum(animal in last.suspects for animal in last.masks.values())
        for seat in last.performers:
            feats[seat]["caught" if last.masks[seat] in last.suspects else "hidden"] = 1
            feats[seat]["stars"] = last.grades[seat].stars
    points = sorted(((player.seat.id, player.score) for player in state.players), key=lambda row: -row[1])
    return Keepsake(Masks(city=state.content.setting.city, points=tuple(points)), feats)
