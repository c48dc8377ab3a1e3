from django.contrib import admin
from django.contrib.auth.models import Group, User
from django_tasks_db.admin import DBTaskResultAdmin  # noqa: F401 (registers the page that is removed below)
from django_tasks_db.models import DBTaskResult

from config.admin_accounts import GroupAdmin, UserAdmin

# The job table's own page is English, and would show the arguments of every job.
admin.site.unregister(DBTaskResult)
admin.site.unregister([User, Group])
admin.site.register(User, UserAdmin)
admin.site.register(Group, GroupAdmin)
