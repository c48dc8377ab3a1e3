import io
import json
import sys
import unicodedata
from typing import Any

from django.core.management import CommandError

from cases.logic.case import Case
from cases.logic.kinds import all_kinds
from cases.logic.world import Character
from cases.management.commands import make_case
from cases.script.talk import MAX_QUESTION
from common.german import counted, listed
from games.detective.rules import conversation
from games.detective.rules.actions import Ask
from games.detective.rules.state import begin
from lobby.rules.base import Refused

ASKER = "asker"


class Sitting:
    """A case in which every animal is won over and every find is made. It remembers what was said."""

    def __init__(self, case: Case) -> None:
        self.case, self.animals = case, [resident.who for resident in case.residents]
        state = begin(case, ASKER, with_intro=False).but(opened_up=tuple(who.name for who in self.animals))
        self._state = state.learning(ASKER, *(card for card in case.cards if card.thing))

    def addressed(self, line: str) -> tuple[Character, str] | None:
        """A name may hold a colon itself."""
        splits = [
            (line[:at].strip().casefold(), line[at + 1 :]) for at, letter in enumerate(line[:200]) if letter == ":"
        ]
        return next(((who, rest) for name, rest in splits for who in self.animals if who.name.casefold() == name), None)

    def ask(self, animal: Character, question: str) -> dict[str, Any]:
        action = Ask(text=question.strip()[:MAX_QUESTION])
        self._state, _ = conversation.talk(self.case, self._state, ASKER, animal, action)
        said = self._state.talk[-1]
        return {
            "seed": self.case.seed,
            "animal": animal.name,
            "question": said.question,
            "reply": said.reply,
            "understood": said.meaning is not None,
            "intent": said.meaning.intent if said.meaning else None,
            "about": [subject.name for subject in said.meaning.subjects] if said.meaning else [],
            "cards": said.cards,
            "readings": said.readings,
        }


class Command(make_case.Command):
    help = "Stellt den Tieren eines Falls Fragen. Liest Zeilen „NAME: Frage“ und gibt zu jeder ein JSON-Objekt aus."

    def handle(self, *args: Any, **options: Any) -> None:
        if not all_kinds()[options["kind"]].needs_reading:
            raise CommandError("In einem Bilderfall wird mit Bildern gefragt, nicht mit Wörtern.")
        sittings, failures = list(map(Sitting, make_case.made_cases(options))), 0
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
        for number, line in enumerate(sys.stdin, 1):
            try:
                results = _answers(sittings, unicodedata.normalize("NFC", line)) if line.strip() else []
            except Refused as reason:
                failures += 1
                results = [{"reply": "", "understood": False, "error": f"Zeile {number}: {reason}"}]
                self.stderr.write(results[0]["error"])
            for result in results:
                self.stdout.write(json.dumps(result, ensure_ascii=False))
        if failures:
            raise CommandError(f"{counted(failures, 'Zeile blieb', 'Zeilen blieben')} ohne Antwort.")


def _answers(sittings: list[Sitting], line: str) -> list[dict[str, Any]]:
    """One for each case that has this animal."""
    if answers := [sitting.ask(*addressed) for sitting in sittings if (addressed := sitting.addressed(line))]:
        return answers
    name, colon, _ = line.partition(":")
    cast = listed(dict.fromkeys(who.name for sitting in sittings for who in sitting.animals))
    fault = f"„{name.strip()[:40]}“ spielt in diesem Fall nicht mit." if colon else "Erwartet wird „NAME: Frage“."
    raise Refused(f"{fault} Fragen kannst du {cast}.")
