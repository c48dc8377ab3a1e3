import json
from typing import Any, get_args

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from cases.catalogue import casting
from cases.logic.case import Case
from cases.logic.spec import Impossible
from cases.logic.world import Difficulty
from cases.models import Campaign, SealedCase


class Command(BaseCommand):
    help = "Erzeugt Fälle mit den eingebauten Geschichten und gibt sie samt Lösung aus, einen pro Zeile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--difficulty", choices=get_args(Difficulty), default="mittel")
        parser.add_argument("--suspects", type=int, default=4)
        parser.add_argument("--culprit", default="", metavar="NAME")
        parser.add_argument("--motive", default="", metavar="TEXT")
        parser.add_argument("--count", type=int, default=1, help="So viele Fälle, mit fortlaufenden Seeds.")
        parser.add_argument("--save", action="store_true", help="Legt jeden Fall versiegelt als Kampagne ab.")

    def handle(self, *args: Any, **options: Any) -> None:
        culprit = options["culprit"]
        for seed in map(str, range(options["seed"], options["seed"] + options["count"])):
            try:
                spec = casting.draw_spec(seed, options["difficulty"], options["suspects"], culprit=culprit)
                case = casting.with_built_in_kit(spec, seed, culprit=culprit, motive=options["motive"])
            except Impossible as reason:
                raise CommandError(str(reason)) from reason
            if options["save"]:
                with transaction.atomic():
                    Campaign.objects.create(
                        name=case.title, difficulty=case.difficulty, case=SealedCase.keep(case), status="ready"
                    )
            self.stdout.write(json.dumps(summary(case), ensure_ascii=False))


def summary(case: Case) -> dict[str, Any]:
    cards = [card.model_dump(exclude_none=True, exclude={"thing"}) for card in case.cards]
    return {
        **case.model_dump(include={"title", "intro", "deed", "city"}),
        "suspects": case.suspect_names,
        "times": [time.name for time in case.times],
        **case.model_dump(include={"culprit", "motive", "account", "turn", "ending"}),
        "cards": [
            {**fields, "thing": card.thing.name} if card.thing else fields
            for card, fields in zip(case.cards, cards, strict=True)
        ],
    }
