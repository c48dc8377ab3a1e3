"""What an animal can be asked with a picture. Questions, answers and traces are drawn in static/cases/answers/."""

from typing import NamedTuple


class Answer(NamedTuple):
    # Follows "Ich" as well as "Wer es war,".
    claim: str
    # The label of the trace that it leaves, and what is said on finding that.
    trace: str
    sight: str


class Question(NamedTuple):
    words: str
    answers: dict[str, Answer]


def _left_behind(one: str, trace: str) -> Answer:
    return Answer(f"hatte {one}", trace, f"Eine Spur! {trace}.")


TIME = "time"
QUESTIONS = {
    TIME: Question(
        "Wann bist du gekommen?",
        {
            "sun": Answer("kam am Tag", "Foto mit Sonne", "Ein Foto der Tat! Die Sonne scheint."),
            "moon": Answer("kam in der Nacht", "Foto mit Mond", "Ein Foto der Tat! Der Mond scheint."),
        },
    ),
    "snack": Question(
        "Was hast du genascht?",
        {
            "apple": _left_behind("einen Apfel", "Ein angebissener Apfel"),
            "banana": _left_behind("eine Banane", "Eine halbe Banane"),
            "biscuit": _left_behind("einen Keks", "Ein angebissener Keks"),
            "grapes": _left_behind("Trauben", "Ein paar Trauben"),
        },
    ),
    "toy": Question(
        "Womit hast du gespielt?",
        {
            "ball": _left_behind("einen Ball", "Ein verlorener Ball"),
            "car": _left_behind("ein Auto", "Ein verlorenes Auto"),
            "teddy": _left_behind("einen Teddy", "Ein verlorener Teddy"),
            "crocodile": _left_behind("ein Krokodil", "Ein verlorenes Krokodil"),
        },
    ),
}
