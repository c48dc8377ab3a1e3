from typing import Any

from asgiref.sync import async_to_sync
from django.core.management.base import BaseCommand, CommandError

from cases.providers import calls, keys, prices
from cases.providers.check import check
from cases.providers.request import Failed


class Command(BaseCommand):
    help = "Prüft Schlüssel und Modelle mit zwei winzigen echten Aufrufen bei Anthropic."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            keys.current()
        except Failed as failure:
            raise CommandError(
                f"{failure} Setze ANTHROPIC_API_KEY oder öffne in der Verwaltung „API-Schlüssel“. "
                "Das Spiel läuft auch ohne."
            ) from None
        self.stdout.write(f"Schlüssel aus {'ANTHROPIC_API_KEY' if keys.from_environment() else 'der Verwaltung'}")
        findings = async_to_sync(check)()
        for finding in findings:
            self.stdout.write(str(finding))
        for model in prices.unpriced():
            self.stdout.write(
                f"Der Preis von {model} ist nicht bekannt und wird sehr hoch geschätzt. "
                "Trage ihn in der Verwaltung unter „Claude-Preise“ ein."
            )
        if any(finding.problem for finding in findings):
            raise CommandError("Wo Claude ausfällt, nutzt das Spiel die eingebauten Texte.")
        if obstacle := calls.obstacle():
            self.stdout.write(f"Trotzdem nutzt das Spiel gerade die eingebauten Texte: {obstacle.label}")
