from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from config.backup import automatic, restoring
from config.backup.writing import media_files
from config.models import LoadedStarter
from config.server import locks, seal_key
from config.server.public_settings import Unworkable


class Command(BaseCommand):
    help = "Richtet Datenbank und Startinhalte ein. Lässt sich gefahrlos wiederholen."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--new-key", action="store_true", help="gibt Fälle auf, deren Schlüssel verloren ist")
        parser.add_argument("--new-database", action="store_true", help="beginnt ohne die verlorene Datenbank von vorn")

    def handle(self, *args: Any, verbosity: int, new_key: bool, new_database: bool, **options: Any) -> None:
        with locks.setting_up():
            restoring.require_finished()
            restoring.delete_leftovers()
            self.set_up(verbosity, new_key, new_database)
        if verbosity:
            self.stdout.write(f"Spieleabend ist eingerichtet. Die Daten liegen in {settings.DATA}")

    def set_up(self, verbosity: int, new_key: bool, new_database: bool) -> None:
        executor = MigrationExecutor(connection)
        applied = executor.loader.applied_migrations.keys()
        if not applied <= executor.loader.disk_migrations.keys():
            raise Unworkable(
                "Diese Daten stammen von einer neueren Version des Spieleabends. Aktualisiere ihn, oder hole mit "
                f"„spieleabend restore --overwrite DATEI“ die Sicherung vor dem Update aus {automatic.folder()} "
                "zurück. Nichts wurde geändert."
            )
        if not (applied or new_database) and (automatic.stored() or any(media_files())):
            # An empty one would be backed up in its turn, and no entry would refer to the pictures any more.
            raise Unworkable(
                f"Die Datenbank fehlt oder ist leer, aber in {settings.DATA} liegen noch Medien oder Sicherungen. "
                f"Lege sie zurück, oder beginne mit „spieleabend setup --new-database“ von vorn. {automatic.advice()}"
            )
        if new_key:
            seal_key.give_up()
        seal_key.require()
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=max(verbosity - 1, 0))
        for app in apps.get_app_configs():
            if load := getattr(app, "load_starter_content", None):
                with transaction.atomic():
                    _, is_new = LoadedStarter.objects.get_or_create(app=app.label)
                    if is_new:
                        load()
            if review := getattr(app, "review_stored", None):
                review()
