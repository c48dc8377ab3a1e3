from django.contrib import admin
from django.contrib.admin.apps import AdminConfig


class Admin(AdminConfig):
    default_site = "config.admin.site.Site"

    def ready(self) -> None:
        super().ready()
        from django_tasks_db.models import DBTaskResult

        from config.admin import accounts  # noqa: F401 (registers its pages)

        # The job table's own page is English, and would show the arguments of every job.
        admin.site.unregister(DBTaskResult)
