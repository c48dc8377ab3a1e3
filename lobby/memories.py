"""A standing table's rows, which follow its room's state. Call everything here while the room's row is locked."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from django.db.models import Sum

from lobby import limits, models, space
from lobby.rules import awards
from lobby.rules import table as table_rules
from lobby.rules.base import Refused, SeatId
from lobby.rules.match import Match
from lobby.rules.room import Evening, Honour, Member, Room

# What a memory or a result costs apart from its facts.
ROW_BYTES = 200


def follow(room_id: int, before: Evening, after: Evening, load_match: Callable[[int], Match]) -> Evening:
    """Comes after each step. It asks the database only if the table has changed or a match has ended."""
    was, room = before.room.table, after.room
    if room.table is None or room is before.room:
        return after
    room = table_rules.with_regulars(room)
    table = table_rules.of(room)
    if was is None:
        _keep(room_id, room, load_match)
    elif after.match and room.matches_finished > before.room.matches_finished:
        _remember(room_id, room, after.match)
    if was and table.name != was.name:
        models.Table.objects.filter(room=room_id).update(name=table.name)
    has_other_regulars = was is None or table.regulars != was.regulars
    if has_other_regulars:
        models.Room.objects.only("pk").get(pk=room_id).people.set(models.Person.objects.filter(pk__in=table.regulars))
    if was and (removed := set(was.regulars) - set(table.regulars)):
        models.Result.objects.filter(memory__evening__table__room=room_id, person__in=removed).delete()
    if was and table.is_ended and (has_other_regulars or not was.is_ended):
        tonight = models.Result.objects.filter(
            memory__evening__table__room=room_id, memory__evening__number=table.evening
        )
        room = table_rules.changed(room, honours=honours(tonight.select_related("memory", "person").order_by("pk")))
    return after if room == after.room else after.in_room(room)


def honours(results: Iterable[models.Result]) -> tuple[Honour, ...]:
    """The awards for these results of one evening."""
    people = {result.person_id: result.person for result in results}
    parts = [awards.Part(r.person_id, r.memory.game, r.wins, json.loads(r.feats)) for r in results]
    return tuple(
        Honour(game=g.game, award=g.key, value=g.value, name=people[g.person].name, face=people[g.person].face)
        for g in awards.give(parts)
    )


def _keep(room_id: int, room: Room, load_match: Callable[[int], Match]) -> None:
    """What the room has played counts. Wins from matches that it no longer has count for no game in particular."""
    if models.Table.objects.filter(room__household=space.household_of(room_id)).count() >= limits.TABLES_PER_HOUSEHOLD:
        raise Refused(
            f"Von eurem Anschluss gibt es schon {limits.TABLES_PER_HOUSEHOLD} Stammtische. Löscht zuerst einen."
        )
    if limits.TABLES.is_reached(models.Table.objects.count()):
        raise Refused(limits.SERVER_FULL)
    table = models.Table.objects.create(room_id=room_id, name=table_rules.of(room).name)
    wins = Counter({member.id: member.wins for member in _known(room).values()})
    for match in _finished_matches(room_id, load_match):
        wins.subtract(_remember(room_id, room, match))
    if rest := +wins:
        _store(table, room, awards.ANY_GAME, "", {seat: (count, {}) for seat, count in rest.items()})


def _finished_matches(room_id: int, load_match: Callable[[int], Match]) -> Iterator[Match]:
    for number in models.Match.objects.filter(room=room_id).order_by("number").values_list("number", flat=True):
        # Its seal may no longer open.
        with suppress(Refused):
            if (match := load_match(number)).is_over:
                yield match


def _known(room: Room) -> dict[SeatId, Member]:
    gone = (departure.member for departure in room.departures if departure.reason != "moved")
    return {member.id: member for member in (*gone, *room.members)}


def _remember(room_id: int, room: Room, match: Match) -> tuple[SeatId, ...]:
    """Gives the winners."""
    game, outcome = match.game, match.game.outcome(match.state)
    winners, keepsake = outcome.winners if outcome else (), game.remember(match.state)
    feats = keepsake.feats if keepsake else {}
    results = {
        seat: (int(seat in winners), {key: value for key, value in feats.get(seat, {}).items() if value})
        for seat in (*feats, *game.seated(match.state), *winners)
    }
    facts = keepsake.facts.model_dump_json(exclude_defaults=True) if keepsake else ""
    _store(models.Table.objects.get(room=room_id), room, game.key, facts, results)
    return winners


def _store(
    table: models.Table, room: Room, game: str, facts: str, results: dict[SeatId, tuple[int, dict[str, int]]]
) -> None:
    if limits.BYTES_OF_MEMORIES.is_reached(models.Table.objects.aggregate(sum=Sum("remembered"))["sum"] or 0):
        return
    state, played = table_rules.of(room), [member for member in _known(room).values() if member.id in results]
    evening, _ = table.evenings.get_or_create(number=state.evening, defaults={"season": state.season})
    bots = json.dumps({member.id: member.name for member in played if member.device is None})
    size = len(facts.encode()) + len(bots) + ROW_BYTES * (1 + len(played))
    memory = evening.memories.create(game=game, facts=facts, bots=bots, size=size)
    existing = models.Person.objects.in_bulk([member.person for member in played if member.person])
    seats = {member.person: member.id for member in played if member.person in existing}
    models.Result.objects.bulk_create(
        models.Result(
            memory=memory, person_id=person, seat=seat, wins=results[seat][0], feats=json.dumps(results[seat][1])
        )
        for person, seat in seats.items()
    )
    table.remembered += size
    while table.remembered > limits.BYTES_OF_A_TABLES_MEMORIES:
        oldest = models.Memory.objects.filter(evening__table=table).earliest("pk")
        table.remembered -= oldest.size
        oldest.delete()
        table.evenings.filter(memories=None).delete()
    table.save(update_fields=["remembered"])
