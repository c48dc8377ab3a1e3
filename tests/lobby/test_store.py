from datetime import timedelta

import pytest
from django.db import DatabaseError
from django.utils import timezone

from config.jobs import tidy_up
from lobby import models, rows, store
from lobby.rules import membership, requests, timers
from lobby.rules.base import Refused
from lobby.rules.game import GAMES

pytestmark = pytest.mark.django_db


def ask(room, device, receipt, to, known=None, **action):
    def step(evening, pulse):
        request = requests.Request(id="x", phase=evening.phase, to=to, action=action)
        return requests.handle(evening, device, request, pulse.now)

    return store.write(room.pk, step, known=known, receipt=receipt)


@pytest.fixture
def room():
    row = store.create("toy", "anna", "Anna")
    store.write(row.pk, lambda evening, pulse: membership.join(evening, "ben", "Ben", 0))
    return row


def test_a_repeated_request_changes_nothing(room):
    for receipt in ("a", "a", "b"):
        ask(room, "anna", receipt, "room", type="add_bot")
    assert len(store.read(room.pk).evening.room.members) == 4


def test_an_outdated_copy_is_read_again_before_writing(room):
    stale = ask(room, "anna", "a", "room", type="start")
    ask(room, "anna", "b", "match", type="pick", number=3)
    after = ask(room, "ben", "c", "match", known=stale, type="pick", number=4)
    assert after.evening.match.state.picks == {1: 3, 2: 4}
    assert after == store.read(room.pk)


def test_a_refusal_or_a_failed_save_leaves_nothing_behind(room, monkeypatch):
    def disk_full(*arguments):
        raise DatabaseError

    before = ask(room, "anna", "a", "room", type="start")
    with pytest.raises(Refused):
        ask(room, "anna", "b", "match", type="pick", number=0)
    with monkeypatch.context() as patch, pytest.raises(DatabaseError):
        patch.setattr(rows, "save_match", disk_full)
        ask(room, "anna", "b", "match", type="pick", number=3)
    assert store.read(room.pk) == before
    assert ask(room, "anna", "b", "match", type="pick", number=3).evening.match.state.picks[1] == 3


def test_a_deadline_fires_once_for_two_processes_and_the_stored_log_replays(room):
    known = ask(room, "anna", "a", "room", type="start")
    for _ in range(2):
        store.write(room.pk, lambda evening, pulse: timers.advance(evening, 61), known=known)
    match = store.read(room.pk).evening.match
    assert match.state.deadlines_passed == 1
    assert store.replayed(models.Match.objects.get()) == match


def test_a_state_in_another_format_goes_through_the_games_upgrade(room, monkeypatch):
    ask(room, "anna", "a", "room", type="start")
    models.Match.objects.update(format=0, state='{"picks": {}, "ends": 5}')
    with pytest.raises(ValueError, match="format 0"):
        store.read(room.pk)
    monkeypatch.setattr(GAMES["toy"], "upgrade", lambda old, number: {"picks": {}, "until": old["ends"]})
    assert store.read(room.pk).evening.match.state.until == 5


def test_idle_rooms_expire_and_are_deleted_a_week_later(room):
    busy = store.create("toy", "cem", "Cem")
    models.Room.objects.update(active_at=timezone.now() - timedelta(hours=25))
    ask(busy, "cem", "a", "room", type="add_bot")
    tidy_up.call()
    with pytest.raises(store.RoomClosed):
        store.read(room.pk)
    models.Room.objects.filter(pk=room.pk).update(closed_at=timezone.now() - timedelta(days=8))
    tidy_up.call()
    assert list(models.Room.objects.all()) == [busy]
