"""The sentences that carry logical force. They are the engine's; kits and admins only supply the nouns."""

from cases.logic.kinds.alibi.nouns import Time, Value


def not_time(time: Time) -> str:
    return f"Die Tat geschah also nicht {time.when}."


def trace(value: Value) -> str:
    return f"Wer es war, {value.has}."


def trait(name: str, value: Value) -> str:
    return f"{name} {value.has}."


def alibi(name: str, time: Time, where: str) -> str:
    return f"{name} war {time.when} die ganze Zeit {where}."


def claim(time: Time, where: str) -> str:
    return f"Ich war {time.when} {where}."


def refutation(name: str, time: Time, where: str) -> str:
    """It only denies. Placing anyone would be an alibi that the solver cannot see."""
    return f"{name} war {time.when} nicht {where}."


def admission(time: Time, where: str, secret: str) -> str:
    return f"Ich war {time.when} gar nicht {where}. {secret}"


# One sentence each, to stand before testimony that is found in writing.
ON_RECORD = (
    "Hier ist genau notiert, wer da war und wer nicht.",
    "Jemand hat sorgfältig aufgeschrieben, wer kam und wer ging.",
    "Eine Zeile ist dick unterstrichen.",
    "Zwischen zwei Kakaoflecken steht etwas Wichtiges.",
    "Die Schrift ist winzig, aber du hast ja eine Lupe.",
    "Dieser Eintrag wurde zweimal geprüft und dreimal gestempelt.",
)

UNWITNESSED = (
    "allein zu Hause",
    "allein spazieren",
    "allein im Bett",
    "allein in der Badewanne",
    "allein auf meinem Dachboden",
    "allein in meiner Küche",
    "allein auf meinem Sofa",
    "allein in meinem Keller",
)


def of_the_great_deed(kind: str, binding: str) -> str:
    """A binding sentence of a saga's finale, as it reads in a chapter that has a deed of its own."""
    if kind == "not_time":
        return binding.replace("Die Tat", "Die große Tat", 1)
    if kind == "trace":
        return binding.replace("Wer es war,", "Wer hinter der großen Tat steckt,", 1)
    return f"Zum großen Fall steht da: {binding}"
