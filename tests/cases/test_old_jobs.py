"""Jobs that the first release queued, in a backup that today's version restores."""

import json
import shutil

from tests.cases.providers.fake_elevenlabs import FakeElevenLabs
from tests.server import ROOT, Server

QUEUE_AND_BACK_UP = """
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from cases import seal
from config.backup import writing

loader = MigrationLoader(connection)
old = loader.project_state(list(loader.applied_migrations)).apps
rows = lambda name: old.get_model(name).objects

def queue(path, *args):
    rows("django_tasks_database.DBTaskResult").create(
        task_path=path, args_kwargs={"args": args, "kwargs": {}}, backend_name="default", run_after="2020-01-01T00:00Z"
    )

def commission(title, *states):
    row = rows("cases.Commission").create(kind="speech", title=title, voice="voice1")
    for number, state in enumerate(states):
        words = seal.close(b'{"words": "Satz %d"}' % number, f"commission/{row.pk}/{number}")
        row.pieces.create(number=number, state=state, seal=words)
    return str(row.pk)

queue("cases.jobs.commissions.make_next_piece", commission("Alt: offen", "done", "working", "waiting"))
commission("Alt: gewählt", "offered", "accepted", "discarded")
commission("Alt: gescheitert", "done", "cancelled", "failed")
campaign = rows("cases.Campaign").create(name="Alt: Kampagne", status="ordered")
queue("cases.jobs.orders.make", "cases.Campaign", str(campaign.pk))
saga = rows("cases.Saga").first()
rows("cases.Saga").filter(pk=saga.pk).update(name="Alt: Saga", status="ordered")
queue("cases.jobs.orders.make", "cases.Saga", str(saga.pk))
may_speak = rows("auth.Permission").get(codename="order_speech")
rows("auth.User").create(username="sprecherin").user_permissions.add(may_speak)
with open(BACKUP, "wb") as file:
    writing.write(file)
"""
UPGRADE_AND_WORK = """
import json
from django.contrib.auth.models import Permission, User
from django.core.management import call_command
from cases.jobs.runner import STEPS
from cases.models.media_jobs import JobItem
from tests.cases.providers.ordering import work

call_command("migrate", verbosity=0)
work()
print(json.dumps({
    "jobs": {str(job): job.status for model in STEPS for job in model.objects.all() if str(job).startswith("Alt: ")},
    "chosen": list(JobItem.objects.filter(job__title="Alt: gewählt").values_list("status", "decision")),
    "may_speak": list(User.objects.get(username="sprecherin").user_permissions.values_list("content_type__model")),
    "permissions": Permission.objects.filter(codename="order_speech").count(),
}))
"""


def test_each_kind_of_queued_job_is_finished_after_a_restore(tmp_path):
    shutil.unpack_archive(ROOT / "tests/releases/0.1.0.tar.xz", tmp_path / "old")
    backup = tmp_path / "backup.zip"
    queued = Server(tmp_path / "old").run_python(f"BACKUP = {str(backup)!r}{QUEUE_AND_BACK_UP}")
    assert queued.returncode == 0, queued.stderr
    with FakeElevenLabs() as elevenlabs:
        new = Server(tmp_path / "new", **elevenlabs.environment)
        restored = new.run("restore", backup)
        assert restored.returncode == 0, restored.stderr
        worked = new.run_python(UPGRADE_AND_WORK)
    assert worked.returncode == 0, worked.stderr
    assert elevenlabs.texts == ["Satz 1", "Satz 2"]
    ready = dict.fromkeys(("Alt: Kampagne", "Alt: Saga", "Alt: offen", "Alt: gewählt"), "ready")
    assert json.loads(worked.stdout) == {
        "jobs": ready | {"Alt: gescheitert": "failed"},
        "chosen": [["ready", "offered"], ["ready", "accepted"], ["ready", "discarded"]],
        "may_speak": [["mediajob"]],
        "permissions": 1,
    }
