import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.werewolf.rules import simulation
from games.werewolf.rules.settings import MAX_PLAYERS, MIN_PLAYERS
from lobby.rules.base import Refused


class Command(BaseCommand):
    help = "Spielt viele Partien nach den echten Regeln und gibt die Anteile der Siege als JSON aus."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument(
            "--wolves", type=int, help="So viele Wölfe und sonst nur Dorfbewohner. Ohne: der Vorschlag."
        )
        parser.add_argument("--policy", choices=simulation.POLICIES, default="bots")
        parser.add_argument("--games", type=int, default=1000)
        parser.add_argument("--seed", default="1")

    def handle(
        self, *args: Any, players: int, wolves: int | None, policy: str, games: int, seed: str, **_: Any
    ) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise CommandError(f"--players muss zwischen {MIN_PLAYERS} und {MAX_PLAYERS} liegen.")
        if games < 1:
            raise CommandError("--games muss mindestens 1 sein.")
        roles = None if wolves is None else {"werewolf": max(wolves, 0)}
        try:
            shares = simulation.shares(players, roles, simulation.POLICIES[policy], games, seed)
        except Refused as refusal:
            raise CommandError(str(refusal)) from refusal
        self.stdout.write(json.dumps(shares))
