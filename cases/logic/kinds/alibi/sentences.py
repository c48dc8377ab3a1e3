"""The sentences that carry logical force. They are the engine's; kits and admins only supply the nouns."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from cases.logic.kinds.alibi.nouns import Axis, Time, Value
from common.german import listed

Comparing = Literal["alike", "unlike", "some", "only_one"]
# Before an alibi that does not cover whoever gives it.
SECOND_HAND = ("Ich war nicht dabei, aber es steht fest:", "Ich war woanders, aber eins ist sicher:")


def not_time(time: Time) -> str:
    return f"Die Tat geschah also nicht {time.when}."


def trace(value: Value) -> str:
    return f"Wer es war, {value.has}."


def trait(name: str, value: Value) -> str:
    return f"{name} {value.has}."


def alibi(name: str, time: Time, where: str) -> str:
    return f"{name} war {time.when} die ganze Zeit {where}."


def vague_alibi(names: Sequence[str], time: Time, where: str, random: Random) -> str:
    """All but one of two or three."""
    stay = f"{time.when} die ganze Zeit {where}."
    if len(names) == 2:
        return (
            random.choice((f"Entweder {names[0]} oder {names[1]} war", f"Von {listed(names)} war genau ein Tier"))
            + f" {stay}"
        )
    return (
        random.choice((f"Von {listed(names)} waren genau zwei", f"Genau zwei der Tiere {listed(names)} waren"))
        + f" {stay}"
    )


def comparison(sort: Comparing, names: Sequence[str], axis: Axis, value: int, random: Random) -> str:
    them, topic, has, other = (
        listed(names),
        f"Beim Thema {axis.name}",
        axis.values[value].has,
        axis.values[1 - value].has,
    )
    # Which value comes first must not tell who has it.
    first, second = random.sample((has, other), 2)
    wordings = {
        "alike": (f"{topic} gilt für {names[0]} dasselbe wie für {names[1]}.", f"{topic} gilt für {them} dasselbe."),
        "unlike": (f"{topic} unterscheiden sich {them}.", f"{them}? Eins von beiden {first}, das andere {second}."),
        "some": (f"{them}? Mindestens eins von beiden {has}.", f"Mindestens eins der Tiere {them} {has}."),
        "only_one": (f"{them}? Genau eins der drei {has}.", f"Nur ein einziges der Tiere {them} {has}."),
    }
    return random.choice(wordings[sort])


def time_and_trait(time: Time, value: Value, random: Random) -> str:
    openings = (
        f"Angenommen, es geschah {time.when}. Für diesen Fall weiß ich: Das gesuchte Tier",
        f"Falls es {time.when} geschah, weiß ich etwas: Das gesuchte Tier",
    )
    return f"{random.choice(openings)} {value.has}."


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
