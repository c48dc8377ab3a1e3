"""What an import did, in the same words for the terminal and the admin."""

from dataclasses import dataclass

from common.german import counted
from games.cards.decks.draft import Draft
from games.cards.decks.wording import questions_and_answers

LISTED_HEADINGS = 6


@dataclass(frozen=True)
class Report:
    name: str
    is_new: bool
    draft: Draft
    added_questions: int
    added_answers: int

    def lines(self) -> list[str]:
        return [line for line in (self._outcome(), self._known(), self._skipped(), self._headings()) if line]

    def _outcome(self) -> str:
        added = questions_and_answers(self.added_questions, self.added_answers)
        if self.is_new:
            return f"Stapel „{self.name}“ angelegt: {added}."
        if self.added_questions or self.added_answers:
            return f"Stapel „{self.name}“ gab es schon: {added} hinzugefügt, nichts entfernt."
        return f"Stapel „{self.name}“ gab es schon und bleibt unverändert."

    def _known(self) -> str:
        known = len(self.draft.questions) + len(self.draft.answers) - self.added_questions - self.added_answers
        return f"{counted(known, 'Karte war', 'Karten waren')} bereits im Stapel." if known else ""

    def _skipped(self) -> str:
        kinds = [
            (self.draft.several_answers, "Frage für mehrere Antworten", "Fragen für mehrere Antworten"),
            (self.draft.duplicates, "doppelte Karte", "doppelte Karten"),
            (self.draft.empty, "leere Karte", "leere Karten"),
        ]
        skipped = ", ".join(counted(count, singular, plural) for count, singular, plural in kinds if count)
        return f"Übersprungen: {skipped}." if skipped else ""

    def _headings(self) -> str:
        numbers = self.draft.heading_lines
        if not numbers:
            return ""
        listed = ", ".join(map(str, numbers[:LISTED_HEADINGS])) + (" …" if numbers[LISTED_HEADINGS:] else ".")
        return f"Als Überschrift gelesen: {'Zeile' if len(numbers) == 1 else 'Zeilen'} {listed}"
