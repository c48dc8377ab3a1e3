"""Numbers in German messages."""


def number(value: int) -> str:
    return f"{value:,}".replace(",", ".")


def counted(count: int, singular: str, plural: str) -> str:
    return f"{number(count)} {singular if count == 1 else plural}"


def questions_and_answers(questions: int, answers: int) -> str:
    return f"{counted(questions, 'Frage', 'Fragen')} und {counted(answers, 'Antwort', 'Antworten')}"
