from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from config import exclusion
from config.models import LoadedStarter


class Command(BaseCommand):
    help = "Richtet Datenbank und Startinhalte ein. Lässt sich gefahrlos wiederholen."
    requires_system_checks = []

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        with exclusion.setting_up():
            self.set_up(verbosity)
        if verbosity:
            self.stdout.write(f"Spieleabend ist eingerichtet. Die Daten liegen in {settings.DATA}")

    def set_up(self, verbosity: int) -> None:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=max(verbosity - 1, 0))
        for app in apps.get_app_configs():
            if load := getattr(app, "load_starter_content", None):
                with transaction.atomic():
                    _, is_new = LoadedStarter.objects.get_or_create(app=app.label)
                    if is_new:
                        load()
