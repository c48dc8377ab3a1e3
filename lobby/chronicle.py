"""A standing table's memories, put together for looking back: a season, or one evening."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from django.db.models import QuerySet
from django.utils import timezone

from lobby import memories, models, shelf
from lobby.rules import awards
from lobby.rules.base import SeatId
from lobby.rules.game import GAMES
from lobby.rules.keepsakes import Facts
from lobby.rules.regions import Prize, prizes

# What is played before this hour belongs to the evening before.
DAY_BEGINS = timedelta(hours=5)
NOBODY_KNOWN = "Jemand"


@dataclass(frozen=True)
class Standing:
    place: int
    person: models.Person
    wins: int
    matches: int


@dataclass(frozen=True)
class Record:
    label: str
    person: models.Person
    value: int
    day: date


@dataclass(frozen=True)
class GameStandings:
    title: str
    box: shelf.Box | None
    matches: int
    standings: list[Standing]
    records: list[Record]


@dataclass(frozen=True)
class EveningInBrief:
    number: int
    day: date
    # Titles, and how often each was played.
    games: list[tuple[str, int]]
    people: list[models.Person]


@dataclass(frozen=True)
class Season:
    standings: list[Standing]
    games: list[GameStandings]
    # The latest first.
    evenings: list[EveningInBrief]


@dataclass(frozen=True)
class MatchTold:
    title: str
    box: shelf.Box | None
    winners: list[models.Person]
    facts: Facts | None
    names: dict[SeatId, str]

    def who(self, seat: SeatId) -> str:
        return self.names.get(seat, NOBODY_KNOWN)


@dataclass(frozen=True)
class EveningTold:
    day: date
    prizes: tuple[Prize, ...]
    standings: list[Standing]
    matches: list[MatchTold]


def day_of(evening: models.TableEvening) -> date:
    return timezone.localtime(evening.began_at - DAY_BEGINS).date()


def _results() -> QuerySet[models.Result]:
    return models.Result.objects.select_related("person", "memory__evening").defer("memory__facts").order_by("pk")


def _standings(results: Sequence[models.Result]) -> list[Standing]:
    """Equal wins share a place."""
    wins, matches = Counter[models.Person](), Counter[models.Person]()
    for result in results:
        wins[result.person] += result.wins
        matches[result.person] += 1 if result.memory.game != awards.ANY_GAME else result.wins
    ranked = sorted(wins, key=lambda person: (-wins[person], matches[person], person.pk))
    return [Standing(1 + sum(other > wins[p] for other in wins.values()), p, wins[p], matches[p]) for p in ranked]


def _records(game: str, results: Sequence[models.Result]) -> list[Record]:
    """Whoever got there first holds it."""
    records = []
    for key, award in GAMES[game].awards.items():
        values = [(json.loads(result.feats).get(key, 0), result) for result in results] if award.record else []
        value, best = max(values, key=lambda pair: pair[0], default=(0, None))
        if best and value:
            records.append(Record(award.record, best.person, value, day_of(best.memory.evening)))
    return records


def _matches_by_game(results: Sequence[models.Result]) -> list[tuple[str, int]]:
    games = {result.memory_id: result.memory.game for result in results if result.memory.game in GAMES}
    return Counter(games.values()).most_common()


def season(table: models.Table, number: int) -> Season:
    results = list(_results().filter(memory__evening__table=table, memory__evening__season=number))
    games, evenings = [], []
    for game, matches in _matches_by_game(results):
        own = [result for result in results if result.memory.game == game]
        games.append(
            GameStandings(GAMES[game].title, shelf.box_at(game), matches, _standings(own), _records(game, own))
        )
    for evening, group in groupby(results, key=lambda result: result.memory.evening):
        own = list(group)
        played = [(GAMES[game].title, matches) for game, matches in _matches_by_game(own)]
        evenings.append(EveningInBrief(evening.number, day_of(evening), played, [s.person for s in _standings(own)]))
    return Season(_standings(results), games, evenings[::-1])


def evening(row: models.TableEvening) -> EveningTold:
    results, matches = list(_results().filter(memory__evening=row)), []
    for memory in row.memories.filter(game__in=GAMES).order_by("pk"):
        game, own = GAMES[memory.game], [result for result in results if result.memory_id == memory.pk]
        names = {int(seat): name for seat, name in json.loads(memory.bots).items()}
        names |= {result.seat: result.person.name for result in own}
        facts = game.facts_type.model_validate_json(memory.facts) if game.facts_type and memory.facts else None
        winners = [result.person for result in own if result.wins]
        matches.append(MatchTold(game.title, shelf.box_at(game.key), winners, facts, names))
    return EveningTold(day_of(row), prizes(memories.honours(results)), _standings(results), matches)
