"""The German summary of a deck import."""

from dataclasses import dataclass

from common.german import counted, number
from games.cards.decks.capacity import questions_and_answers
from games.cards.decks.draft import Draft

LISTED = 8


@dataclass(frozen=True)
class Report:
    name: str
    is_new: bool
    draft: Draft
    # Those that the deck lacked.
    questions: list[str]
    answers: list[str]

    @property
    def added(self) -> str:
        return questions_and_answers(len(self.questions), len(self.answers))

    def outcome(self) -> str:
        if self.is_new:
            return f"Stapel „{self.name}“ angelegt: {self.added}."
        if self.questions or self.answers:
            return f"Stapel „{self.name}“ gab es schon: {self.added} hinzugefügt, nichts entfernt."
        return f"Stapel „{self.name}“ gab es schon und bleibt unverändert."

    def notes(self) -> list[str]:
        draft = self.draft
        known = len(draft.questions) + len(draft.answers) - len(self.questions) - len(self.answers)
        kinds = [
            (draft.several_answers, "Frage für mehrere Antworten", "Fragen für mehrere Antworten"),
            (draft.duplicates, "doppelte Karte", "doppelte Karten"),
            (draft.empty, "leere Karte", "leere Karten"),
            (len(draft.unusable), "unbrauchbare Karte", "unbrauchbare Karten"),
        ]
        lists = {
            "Übersprungen": [counted(*kind) for kind in kinds if kind[0]],
            "Unbrauchbar": [reason.removesuffix(".") for reason in draft.unusable],
            "Vermutlich Fragen, und so gelesen": [f"{at} („{text[:40]}“)" for text, at in draft.guessed.items()],
            "Als Überschrift gelesen": [f"Zeile {line}" for line in sorted(set(draft.heading_lines))],
            "Nicht gelesen": list(dict.fromkeys(draft.unread)),
        }
        notes = [f"{counted(known, 'Karte war', 'Karten waren')} bereits im Stapel."] if known else []
        for title, parts in lists.items():
            rest = f" und {number(len(parts) - LISTED)} weitere" if parts[LISTED:] else ""
            notes += [f"{title}: {', '.join(parts[:LISTED])}{rest}."] if parts else []
        return notes
