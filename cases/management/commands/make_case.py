import json
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from cases.catalogue import casting
from cases.logic import reasoning
from cases.logic.case import Card, Case
from cases.logic.kinds import all_kinds, puzzle_of
from cases.logic.puzzle import Puzzle
from cases.logic.spec import Impossible
from cases.logic.world import Difficulty
from cases.models import Campaign, SealedCase


class Command(BaseCommand):
    help = "Erzeugt Fälle mit den eingebauten Geschichten und gibt sie samt Lösung aus, einen pro Zeile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--kind", choices=list(all_kinds()), default="alibi")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--difficulty", choices=get_args(Difficulty), default="mittel")
        parser.add_argument("--suspects", type=int, default=4)
        parser.add_argument("--culprit", default="", metavar="NAME")
        parser.add_argument("--motive", default="", metavar="TEXT")
        parser.add_argument("--count", type=int, default=1, help="So viele Fälle, mit fortlaufenden Seeds.")
        parser.add_argument("--save", action="store_true", help="Legt jeden Fall versiegelt als Kampagne ab.")

    def handle(self, *args: Any, **options: Any) -> None:
        for case in made_cases(options):
            self.stdout.write(json.dumps(summary(case), ensure_ascii=False))


def made_cases(options: Mapping[str, Any]) -> Iterator[Case]:
    culprit = options["culprit"]
    for seed in map(str, range(options["seed"], options["seed"] + options["count"])):
        try:
            spec = casting.draw_spec(
                seed, options["difficulty"], options["suspects"], culprit=culprit, kind=options["kind"]
            )
            case = casting.with_built_in_kit(spec, seed, culprit=culprit, motive=options["motive"])
        except Impossible as reason:
            raise CommandError(str(reason)) from reason
        if options["save"]:
            with transaction.atomic():
                Campaign.objects.create(
                    name=case.title,
                    difficulty=case.difficulty,
                    kind=case.kind,
                    case=SealedCase.keep(case),
                    status="ready",
                )
        yield case


def summary(case: Case) -> dict[str, Any]:
    puzzle = puzzle_of(case)
    logic = puzzle.logic()
    return {
        **case.model_dump(include={"kind", "title", "intro", "deed", "city"}),
        "premise": puzzle.premise(),
        "rules": puzzle.rules(),
        "suspects": case.suspect_names,
        "times": [time.name for time in case.times],
        **case.model_dump(include={"culprit", "motive", "account", "turn", "ending"}),
        "logic": {"variables": dict(logic.variables), "rules": logic.rules},
        "cards": [_card(puzzle, card) for card in case.cards],
        "proof": [
            {"cards": [card.id for card in step.cards], "text": step.text}
            for step in reasoning.arguments(case, case.cards)
        ],
    }


def _card(puzzle: Puzzle, card: Card) -> dict[str, Any]:
    optional = {
        "thing": card.thing and card.thing.name,
        "follows": card.follows,
        "formula": puzzle.formula(card),
        "deciding": card.is_deciding,
    }
    fields = card.model_dump(exclude_none=True, exclude=set(optional))
    return fields | {name: value for name, value in optional.items() if value}
