"""Ordering as a curator does it, and a worker that runs when it is told to."""

import re

from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test import Client
from django_tasks_db.models import DBTaskResult


def staff(*codenames):
    user, browser = User.objects.create(username=f"gast{User.objects.count()}", is_staff=True), Client()
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    browser.force_login(user)
    return browser


def ask(browser, action, *entries, **answers):
    chosen = {"action": action, "_selected_action": [entry.pk for entry in entries]}
    return browser.post(f"/admin/cases/{entries[0]._meta.model_name}/", chosen | answers, follow=True)


def answers_to(question):
    return {"confirmed": "1", "job": re.search(r'name="job" value="(.*?)"', question.text)[1]}


def order(browser, action, *entries, **answers):
    """The address of the order's page."""
    page = ask(browser, action, *entries, **answers_to(ask(browser, action, *entries)), **answers)
    return page.request["PATH_INFO"]


def work(jobs=1000):
    """A test's transaction never commits, so what waits for a commit is run here."""
    for _ in range(jobs):
        while connection.run_on_commit:
            connection.run_on_commit.pop(0)[1]()
        if (job := DBTaskResult.objects.ready().first()) is None:
            return
        task, arguments = job.task, job.args_kwargs["args"]
        job.set_successful(None)
        task.call(*arguments)
