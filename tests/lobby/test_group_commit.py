import asyncio
from functools import partial

import pytest
from django.db import OperationalError, connection, connections, transaction

from lobby import store
from lobby.live.database import committed, in_database
from lobby.rules import membership

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite's writes share a commit"),
]


def join(room, name, then=None):
    with transaction.atomic():
        store.write(room.pk, lambda evening, pulse: membership.join(evening, name, name, 0))
        if then:
            raise then
    return name


def at_once(*writes):
    async def run():
        results = await asyncio.gather(*map(committed, writes), return_exceptions=True)
        await in_database(connections.close_all)
        return results

    return asyncio.run(run())


def names(room):
    return [member.name for member in store.read(room.pk).evening.room.members]


def test_a_failed_write_takes_only_itself_out_of_its_group():
    room, bug = store.create("toy", "anna", "Anna"), KeyError()
    results = at_once(partial(join, room, "Ben"), partial(join, room, "Cem", bug), partial(join, room, "Dora"))
    assert results == ["Ben", bug, "Dora"]
    assert names(room) == ["Anna", "Ben", "Dora"]


def test_an_outage_fails_the_whole_group_and_the_next_one_is_stored():
    room, full = store.create("toy", "anna", "Anna"), OperationalError("database or disk is full")
    assert at_once(partial(join, room, "Ben"), partial(join, room, "Cem", full)) == [full, full]
    assert names(room) == ["Anna"]
    assert at_once(partial(join, room, "Ben")) == ["Ben"]
    assert names(room) == ["Anna", "Ben"]
