"""How messages give a deck's size."""

from common.german import counted


def questions_and_answers(questions: int, answers: int) -> str:
    return f"{counted(questions, 'Frage', 'Fragen')} und {counted(answers, 'Antwort', 'Antworten')}"
