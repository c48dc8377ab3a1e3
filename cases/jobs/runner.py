"""Queues, runs and resumes every kind of job. A task gets only ids, because the task table is not encrypted."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import Q, QuerySet
from django_tasks import task

from cases.jobs import campaigns, leases, media_items, sagas
from cases.jobs.failures import reason_for
from cases.models import Campaign
from cases.models.jobs import Job
from cases.models.media_jobs import MediaJob
from cases.models.sagas import Saga

Status = Job.Status
# A step gets its job as a query, which finds nothing once the lease is lost, and sets the job's next status.
# With WAITING the job goes to the back of the queue for another step.
STEPS: dict[Any, Callable[[QuerySet[Any]], None]] = {
    Campaign: campaigns.make,
    Saga: sagas.make,
    MediaJob: media_items.make_next,
}
WAITING = {"status": Status.WAITING, "progress": "Wartet auf den Start …", **leases.RELEASED}


def start(job: Job) -> None:
    """Queues the job, unless a worker is on it right now."""
    idle = type(job)._default_manager.filter(leases.is_free() | ~Q(status=Status.WORKING), pk=job.pk)
    if idle.update(**WAITING):
        transaction.on_commit(partial(run.enqueue, job._meta.label, str(job.pk)))


def resume() -> None:
    """Queues the jobs of a killed worker for when their leases end. A surplus task finds nothing to do."""
    for model in STEPS:
        model.objects.filter(leases.is_free(), status=Status.WORKING).update(**WAITING)
        for job_id, until in model.objects.filter(status__in=Job.BUSY).values_list("pk", "lease_until"):
            run.using(run_after=until).enqueue(model._meta.label, str(job_id))


@task()
def run(label: str, job_id: str) -> None:
    """Queued tasks store this function's import path and the model's label: renaming either needs a migration."""
    model = apps.get_model(label)
    with leases.held(model.objects.filter(pk=job_id, status__in=Job.BUSY)) as ours:
        if ours is None:
            return
        ours.update(status=Status.WORKING, progress="")
        try:
            STEPS[model](ours)
        except model.DoesNotExist:
            pass  # It was changed or deleted, or another worker has taken over.
        except Exception as error:
            ours.update(status=Status.FAILED, progress=reason_for(error))
        has_more = ours.filter(status=Status.WAITING).exists()
    if has_more:
        run.enqueue(label, job_id)
