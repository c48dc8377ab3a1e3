"""Creating, retrying, cancelling and deleting jobs for recordings and pictures."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cases import seal
from cases.jobs import runner
from cases.jobs.media_items import ItemSpec, update_status
from cases.models.jobs import Job
from cases.models.media_jobs import JobItem, MediaJob

KEEP = timedelta(days=90)
Status = Job.Status
NewItem = tuple[JobItem, ItemSpec]


@transaction.atomic
def create(job: MediaJob, items: Iterable[NewItem]) -> MediaJob:
    """Stores and starts the job. If one with its id exists, that is returned and nothing is bought again."""
    columns = {name: getattr(job, name) for name in ("kind", "voice", "ordered_by")}
    job, is_new = MediaJob.objects.get_or_create(pk=job.pk, defaults=columns | {"title": job.title[:200]})
    if is_new:
        for number, (item, spec) in enumerate(items):
            item.job, item.number, item.label = job, number, item.label[:300]
            item.seal = seal.close(spec.model_dump_json().encode(), item.owner)
            item.save()
        runner.start(job)
    return job


@transaction.atomic
def retry(job: MediaJob) -> int:
    """Queues the failed and cancelled items again, and returns their number."""
    # The same lock as in `update_status`, so that a worker which is finishing sees these items.
    MediaJob.objects.select_for_update().get(pk=job.pk)
    stopped = job.items.filter(status__in=(Status.FAILED, Status.CANCELLED))
    if count := stopped.update(status=Status.WAITING, remark="", starts=0):
        runner.start(job)
    return count


def cancel(job: MediaJob) -> int:
    """Cancels the waiting items, and returns their number. The item in progress is paid for, so it is finished."""
    count = job.items.filter(status=Status.WAITING).update(status=Status.CANCELLED)
    update_status(MediaJob.objects.filter(pk=job.pk, status=Status.WAITING))
    return count


def forget_old() -> None:
    """Deletes old jobs but not what they made. A job stays while one of its pictures awaits a decision."""
    old = MediaJob.objects.filter(created_at__lt=timezone.now() - KEEP).exclude(status__in=Job.BUSY)
    old.exclude(items__decision=JobItem.Decision.OFFERED).delete()
