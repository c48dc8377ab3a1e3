"""What a standing table keeps of a game: the winning combinations."""

from collections import Counter
from itertools import groupby

from games.cards.rules.sentence import Sentence, fill
from games.cards.rules.state import State, Win
from lobby.rules.base import SeatId
from lobby.rules.keepsakes import Award, Facts, Keepsake

AWARDS = {
    "points": Award("Lachgarantie", "hat {} Runden gewonnen", at_least=2, only_to_the_best=True),
    "streak": Award("Nicht zu bremsen", "hat {} Runden in Folge gewonnen", at_least=2, adds_up=False),
    "favourite": Award("Judges Liebling", "hat denselben Judge {}-mal überzeugt", at_least=2, adds_up=False),
    "unlucky": Award("Verkanntes Genie", "blieb {} Spiele lang ohne Punkt", "blieb ein ganzes Spiel ohne Punkt"),
    "first": Award("Eisbrecher", "holte {}-mal den ersten Punkt", "holte den ersten Punkt"),
    "last": Award("Das letzte Wort", "holte {}-mal den letzten Punkt", "holte den letzten Punkt"),
    "judged": Award("Hohes Gericht", "hat {} Urteile gefällt", "hat ein Urteil gefällt"),
}


class Combinations(Facts):
    template = "cards/memory.html"
    wins: tuple[Win, ...]

    @property
    def sentences(self) -> list[tuple[Sentence, SeatId]]:
        return [(fill(win.question, win.answer.text), win.answer.author) for win in self.wins]


def remember(state: State) -> Keepsake:
    authors = [win.answer.author for win in state.wins]
    # A game that was running before wins were kept lacks its first ones.
    is_whole = len(authors) == state.rounds
    feats = {}
    for player in state.players:
        judges = Counter(win.judge for win in state.wins if win.answer.author == player.id)
        feats[player.id] = {
            "points": player.points,
            "streak": max((len(list(run)) for author, run in groupby(authors) if author == player.id), default=0),
            "favourite": max(judges.values(), default=0),
            "unlucky": int(player.seated and not player.points),
            "first": int(is_whole and authors[0] == player.id),
            "last": int(authors[-1:] == [player.id]),
            "judged": sum(win.judge == player.id for win in state.wins),
        }
    return Keepsake(Combinations(wins=state.wins), feats)
