"""Deleting the editions, plays and cases that nobody can reach any more, and what visitors never used."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from cases.models.sagas import SagaEdition
from games.detective.models import DailyCase, Play, Profile
from games.detective.models.sagas import Journey
from games.detective.solo import profiles

# An admin page that is still open may refer to the last edition, or to the last revision of a case.
GRACE = timedelta(days=1)
KEEP_UNTOUCHED = timedelta(days=7)
KEEP_EMPTY = timedelta(days=30)


@transaction.atomic
def expire_unused() -> None:
    """The rows are locked, so that one which is being played right now is looked at again afterwards."""
    now = timezone.now()
    idle = Q(finished_at=None, played_at__lt=now - KEEP_UNTOUCHED)
    untouched = Q(is_untouched=True) & idle
    sagas = Journey.objects.filter(idle, Q(play=None) | Q(play__in=Play.objects.filter(untouched)), arc=None)
    # A table's goes with its room.
    sagas = sagas.filter(room=None)
    Journey.objects.filter(pk__in=[saga.pk for saga in sagas.select_for_update(of=["self"]).only("pk")]).delete()
    profiles.forget(list(Play.objects.filter(untouched, chapter="").select_for_update().defer("seal")))
    empty = Profile.objects.filter(person__seen_at__lt=now - KEEP_EMPTY, plays=None, journeys=None, bookings=None)
    Profile.objects.filter(pk__in=[profile.pk for profile in empty.select_for_update(of=["self"])]).delete()
    DailyCase.objects.filter(day__lt=timezone.localdate(now - KEEP_EMPTY), case__plays=None).delete()


@transaction.atomic
def delete_unreachable() -> None:
    before = timezone.now() - GRACE
    underway = Journey.objects.filter(edition__isnull=False, finished_at=None, is_rehearsal=False)
    retired = SagaEdition.objects.filter(current_of=None, saga__edition__isnull=False, saga__changed_at__lt=before)
    for old, current in retired.exclude(pk__in=underway.values("edition")).values_list("pk", "saga__edition"):
        # A finished journey only says that its saga is done.
        Journey.objects.filter(edition=old, finished_at__isnull=False).update(edition=current)
        SagaEdition.objects.filter(pk=old).delete()
    profiles.forget(list(Play.objects.filter(finished_at=None, journey=None).exclude(chapter="").defer("seal")))
    profiles.unused_cases().filter(created_at__lt=before).delete()
