from typing import Any

from django.apps import apps
from django.core.management import BaseCommand, CommandError
from django.db import models, transaction

from cases import seal
from common.german import counted


class Command(BaseCommand):
    help = "Verschließt alle Siegel mit dem aktuellen Schlüssel. Danach wird CASE_SECRET_OLD nicht mehr gebraucht."

    @transaction.atomic
    def handle(self, *args: Any, **options: Any) -> None:
        """A seal is any binary column of a model that names its `owner`. An app renews any others itself."""
        count = 0
        for model in (model for model in apps.get_models() if hasattr(model, "owner")):
            columns = [field.name for field in model._meta.fields if isinstance(field, models.BinaryField)]
            row: Any
            for row in model._default_manager.select_for_update().iterator():
                for column in (column for column in columns if getattr(row, column)):
                    try:
                        setattr(row, column, seal.renew(getattr(row, column), row.owner))
                    except seal.SealBroken as reason:
                        raise CommandError(f"Nichts wurde geändert. {row.owner}: {reason}") from reason
                    row.save(update_fields=[column])
                    count += 1
        try:
            count += sum(app.renew_seals() for app in apps.get_app_configs() if hasattr(app, "renew_seals"))
        except seal.SealBroken as reason:
            raise CommandError(f"Nichts wurde geändert. Spiel in einem Raum: {reason}") from reason
        self.stdout.write(f"{counted(count, 'Siegel', 'Siegel')} erneuert.")
