"""Deleting the editions, plays and cases that nobody can reach any more."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cases.models.sagas import SagaEdition
from games.detective import profiles
from games.detective.models import Play
from games.detective.models.sagas import Journey

# An admin page that is still open may refer to the last edition, or to the last revision of a case.
GRACE = timedelta(days=1)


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
