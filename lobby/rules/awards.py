"""Who gets which award for an evening. Each one is true, and they go to as many different people as can be."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from lobby.rules.game import GAMES
from lobby.rules.keepsakes import Award

# What fills a television, and what can still be read on one.
ENOUGH, MOST = 6, 12
# The game of the awards that any match gives.
ANY_GAME = ""
OF_ANY_GAME = {
    "wins": Award("Pokal des Abends", "hat {} Spiele gewonnen", "hat ein Spiel gewonnen", only_to_the_best=True),
    "won": Award("Siegerlächeln", "hat {} Spiele gewonnen", "hat ein Spiel gewonnen"),
    "lost": Award("Glück in der Liebe", "ging {}-mal leer aus", "ging einmal leer aus"),
    "played": Award("Sitzfleisch", "hat {} Spiele mitgespielt", "war mit von der Partie"),
}


@dataclass(frozen=True)
class Part:
    """What one person did in one match."""

    person: int
    game: str
    wins: int
    feats: Mapping[str, int]


@dataclass(frozen=True)
class Given:
    game: str
    key: str
    person: int
    value: int


def award_of(game: str, key: str) -> Award | None:
    """None for one that is not given any more."""
    return (GAMES[game].awards if game in GAMES else OF_ANY_GAME if game == ANY_GAME else {}).get(key)


def _values(parts: Sequence[Part]) -> dict[tuple[str, str], Counter[int]]:
    values: dict[tuple[str, str], Counter[int]] = {}
    for part in parts:
        played = int(part.game != ANY_GAME)
        lost = int(played and not part.wins)
        general = {"wins": part.wins, "won": part.wins, "lost": lost, "played": played}
        for game, feats in ((part.game, part.feats), (ANY_GAME, general)):
            for key, value in feats.items():
                if award := award_of(game, key):
                    had = values.setdefault((game, key), Counter())
                    had[part.person] = had[part.person] + value if award.adds_up else max(had[part.person], value)
    return values


def _games_in_turn(parts: Iterable[Part]) -> list[tuple[str, str]]:
    games = dict.fromkeys(part.game for part in parts if part.game in GAMES)
    rounds = zip_longest(*([(game, key) for key in GAMES[game].awards] for game in games))
    return [award for awards in rounds for award in awards if award]


def give(parts: Sequence[Part]) -> list[Given]:
    values, given = _values(parts), list[Given]()

    def offer(game: str, key: str, most_held: int) -> None:
        award, earned = award_of(game, key), values.get((game, key))
        if not (award and earned) or len(given) >= MOST or any((g.game, g.key) == (game, key) for g in given):
            return
        held = Counter(other.person for other in given)
        needed = max(award.at_least, *earned.values()) if award.only_to_the_best else award.at_least
        if fitting := [person for person, value in earned.items() if value >= needed and held[person] <= most_held]:
            person = min(fitting, key=lambda person: (held[person], -earned[person]))
            given.append(Given(game, key, person, earned[person]))

    wins = values.get((ANY_GAME, "wins"), Counter()).most_common(2)
    if len(wins) == 1 or (wins and wins[0][1] > wins[1][1]):
        offer(ANY_GAME, "wins", 0)
    of_games = _games_in_turn(parts)
    # First one from each game, then one for each person, and then more until the screen is full.
    for most_held in (0, MOST):
        for game, key in of_games:
            if all(other.game != game for other in given):
                offer(game, key, most_held)
    for game, key in (*of_games, *((ANY_GAME, key) for key in ("won", "lost", "played"))):
        offer(game, key, 0)
    for most_held in (1, 2):
        for game, key in of_games:
            if len(given) < max(ENOUGH, 2 * len({part.game for part in parts})):
                offer(game, key, most_held)
    return given
