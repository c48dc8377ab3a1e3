from django.contrib import admin
from django_tasks_db.admin import DBTaskResultAdmin  # noqa: F401 (registers the page that is removed below)
from django_tasks_db.models import DBTaskResult

# The job table's own page is English, and would show the arguments of every job.
admin.site.unregister(DBTaskResult)
