"""Apart from the schema changes, since PostgreSQL refuses to alter a table whose rows changed in the transaction."""

from typing import Any

from django.db import migrations
from django.db.models import F

RUN = "cases.jobs.runner.run"


def convert_statuses(apps: Any, schema_editor: Any) -> None:
    for name in ("Campaign", "Saga"):
        apps.get_model("cases", name).objects.filter(status="ordered").update(status="waiting")
    items, jobs = apps.get_model("cases", "JobItem").objects, apps.get_model("cases", "MediaJob").objects
    items.filter(status__in=("offered", "accepted", "discarded")).update(decision=F("status"))
    items.filter(status__in=("done", "offered", "accepted", "discarded")).update(status="ready")
    jobs.update(status="ready")
    # A later line overrides an earlier one.
    jobs.filter(items__status="cancelled").update(status="cancelled")
    jobs.filter(items__status="failed").update(status="failed")
    jobs.filter(items__status__in=("waiting", "working")).update(status="waiting")


def convert_tasks(apps: Any, schema_editor: Any) -> None:
    tasks = apps.get_model("django_tasks_database", "DBTaskResult").objects
    tasks.filter(task_path="cases.jobs.orders.make").update(task_path=RUN)
    for pk, stored in list(
        tasks.filter(task_path="cases.jobs.commissions.make_next_piece").values_list("pk", "args_kwargs")
    ):
        tasks.filter(pk=pk).update(task_path=RUN, args_kwargs=stored | {"args": ["cases.MediaJob", *stored["args"]]})


class Migration(migrations.Migration):
    dependencies = [("cases", "0004_one_kind_of_job"), ("django_tasks_database", "0018_rename_succeeded_status")]

    operations = [migrations.RunPython(convert_statuses), migrations.RunPython(convert_tasks)]
