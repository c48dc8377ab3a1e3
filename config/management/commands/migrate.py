from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from common.archives import BadArchive
from config.backup import automatic, ids, tables
from config.server.public_settings import Unworkable


class Command(migrate.Command):
    """Django's own, with a backup first."""

    def handle(self, *args: Any, **options: Any) -> None:
        executor = MigrationExecutor(connection)
        has_work = options["app_label"] or executor.migration_plan(executor.loader.graph.leaf_nodes())
        if not (executor.loader.applied_migrations and has_work) or options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        try:
            automatic.thin(sparing=automatic.make("upgrade"))
        except (BadArchive, OSError) as error:
            raise Unworkable(
                f"Vor dem Umbau der Datenbank ließ sich keine Sicherung in {automatic.folder()} anlegen: "
                f"{getattr(error, 'strerror', None) or error} Nichts wurde geändert."
            ) from error
        # SQLite forgets a table's last id when a migration rebuilds it.
        last = ids.last_ids(_present_models())
        super().handle(*args, **options)
        ids.continue_after(_present_models(), last)


def _present_models() -> list[Any]:
    loader = MigrationLoader(connection)
    return list(tables.models_at(loader.applied_migrations.keys() & loader.graph.nodes.keys()).values())
