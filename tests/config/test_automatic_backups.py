"""Backups that nobody asked for: when they are made, which stay, and who gets one."""

import io
import shutil
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import connection
from django_tasks_db.models import DBTaskResult

from common import network
from config import jobs
from config.backup import automatic, manifest
from config.server import data_folder

# A backup begins a transaction of its own.
pytestmark = pytest.mark.django_db(transaction=connection.vendor != "sqlite")
PAGE = "/admin/backups/"


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA, settings.MEDIA_ROOT = tmp_path, tmp_path / "media"


def backups(times, occasion="daily", size=1):
    return [automatic.Backup(Path(str(time)), time, occasion, size) for time in sorted(times, reverse=True)]


def test_a_year_of_daily_backups_thins_to_days_weeks_and_months():
    kept, first = [], datetime(2026, 1, 1, 20)
    for day in range(365):
        kept = automatic.worth_keeping([*backups([first + timedelta(days=day)]), *kept])
    assert [f"{backup.made_at:%d.%m.}" for backup in kept] == [
        *(f"{day}.12." for day in range(31, 24, -1)),
        *("20.12.", "13.12.", "30.11.", "31.10.", "30.09.", "31.08.", "31.07."),
    ]


def test_rare_backups_stay_however_old_and_large_ones_give_way_to_the_newest_two():
    years = [datetime(year, 1, 1) for year in range(2020, 2025)]
    assert automatic.worth_keeping(backups(years)) == backups(years)
    assert automatic.worth_keeping(backups(years, "upgrade")) == backups(years[-3:], "upgrade")
    assert [b.made_at.year for b in automatic.worth_keeping(backups(years, size=automatic.MOST_BYTES))] == [2024, 2023]


def test_one_is_made_a_day_whatever_a_wrong_clock_has_left_and_foreign_files_stay():
    automatic.folder().mkdir()
    names = [f"spieleabend-2099-01-{day:02}-120000-daily.zip" for day in range(1, 20)]
    for name in (*names, "Omas Sicherung.zip"):
        (automatic.folder() / name).touch()
    for _ in range(2):
        jobs.back_up.call()
    [made] = [backup for backup in automatic.stored() if backup.size]
    assert [path for path, _ in automatic.manifests()] == [made.path]
    assert len(automatic.stored()) < len(names)
    assert (automatic.folder() / "Omas Sicherung.zip").exists()


def test_no_backup_fills_the_disk_and_the_admin_and_the_health_check_say_so(admin_client, monkeypatch):
    assert admin_client.get("/healthz").text == "ok\n"
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
    assert "ausgefallen" not in admin_client.get(PAGE).text
    jobs.back_up.enqueue()
    DBTaskResult.objects.get().set_successful(jobs.back_up.call())
    assert not automatic.stored()
    assert "Die letzte Sicherung ist ausgefallen: Für eine Sicherung müssen" in admin_client.get(PAGE).text
    health = admin_client.get("/healthz")
    assert (health.status_code, health.text) == (503, "disk unavailable\n")


def test_keys_that_are_deleted_under_a_running_server_come_back_and_are_the_ones_backed_up(settings):
    shutil.rmtree(data_folder.location() / "secrets")
    jobs.back_up.call()
    [(_, described)] = automatic.manifests()
    assert described.secrets == data_folder.keys()
    assert described.secrets["case-secret"] in settings.CASE_SECRETS


def test_the_button_orders_one_backup_however_often_it_is_pressed(admin_client):
    for _ in range(2):
        assert "wird angelegt" in admin_client.post(PAGE, follow=True).text
    job = DBTaskResult.objects.get()
    job.task.call(*job.args_kwargs["args"])
    assert [backup.occasion for backup in automatic.stored()] == ["manual"]


@pytest.mark.parametrize(
    ("line", "is_private"),
    [
        ({"REMOTE_ADDR": "127.0.0.1"}, True),
        ({"REMOTE_ADDR": "192.168.1.5"}, True),
        ({"REMOTE_ADDR": "192.168.1.6", "secure": True}, True),
        ({"REMOTE_ADDR": "192.168.1.6"}, False),
        ({"REMOTE_ADDR": "192.168.1.6", "HTTP_HOST": "localhost"}, False),
        ({"REMOTE_ADDR": "127.0.0.1", "HTTP_X_FORWARDED_FOR": "192.168.1.6"}, False),
    ],
)
def test_a_backup_is_handed_out_only_on_this_machine_or_over_tls(admin_client, monkeypatch, line, is_private):
    monkeypatch.setattr(network, "own_hosts", lambda: ["localhost", "192.168.1.5"])
    name = automatic.make("daily").name
    page, answer = admin_client.get(PAGE, **line).text, admin_client.get(PAGE + name, **line)
    assert (name in page, "http://localhost:" in page) == (is_private, not is_private)
    assert answer.status_code == (200 if is_private else 302)
    if is_private:
        assert manifest.read(manifest.archive(io.BytesIO(b"".join(answer)))).tables["auth_user"].rows == 1


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL waits unless it is told not to")
def test_commits_wait_for_the_disk():
    with connection.cursor() as cursor:
        assert [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [2, 1]
