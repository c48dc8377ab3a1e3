"""What a curator says about a story, tidied, and what is wrong with it."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from cases.logic.own_stories import tidying
from cases.logic.world import MAX_SUSPECTS

# By the keys of `BLANKS`, tidied. What was left empty is "", and a list has one entry a line.
Words = Mapping[str, str]


class Blank(NamedTuple):
    tidy: Callable[[str], str]
    # In characters, of each line.
    longest: int
    most_lines: int = 1
    most_words: int = 0
    is_phrase: bool = False
    slots: tuple[str, ...] = ("stadt", "tatort")


AFTERWARDS = ("stadt", "tatort", "name")
TIMES = ("first_time", "second_time", "third_time")
COLLECTIONS = ("first_collection", "second_collection")
BLANKS = {
    "name": Blank(tidying.prose, 60, slots=("stadt",)),
    "thing": Blank(tidying.accusative, 50),
    "done": Blank(tidying.participle, 60),
    "keeper": Blank(tidying.noun_phrase, 30),
    **dict.fromkeys(TIMES, Blank(tidying.time_phrase, 40, is_phrase=True)),
    "leftovers": Blank(tidying.accusative, 44, is_phrase=True),
    **dict.fromkeys(COLLECTIONS, Blank(tidying.noun_phrase, 20, is_phrase=True)),
    "teaser": Blank(tidying.sentence, 420),
    "deed": Blank(tidying.sentence, 420),
    "gossip": Blank(tidying.sentence, 220, most_lines=8),
    "motives": Blank(tidying.motive, 420, most_lines=MAX_SUSPECTS, slots=AFTERWARDS),
    "turn": Blank(tidying.sentence, 420, slots=AFTERWARDS),
    "ending": Blank(tidying.sentence, 420, slots=AFTERWARDS),
    "short_before": Blank(tidying.sentence, 120, most_words=10, slots=()),
    "short_after": Blank(tidying.sentence, 120, most_words=12, slots=()),
}


def tidied(typed: Mapping[str, str]) -> dict[str, str]:
    return {
        name: "\n".join(map(blank.tidy, tidying.lines(text))) if blank.most_lines > 1 else blank.tidy(text)
        for name, blank in BLANKS.items()
        for text in [typed.get(name, "")]
    }


def problems(typed: Mapping[str, str], *, is_copy: bool = False) -> dict[str, str]:
    """For the curator, by blank. Without any, the words make a kit. A copy has its deed from the original."""
    words = tidied(typed)
    found = {name: fault for name in BLANKS if (fault := fault_of(name, typed.get(name, "")))}
    needed = ["name", *(("thing", "done") if not is_copy or words["thing"] or words["done"] else ())]
    missing = {name: "Das braucht die Geschichte noch." for name in needed if not words[name]}
    together = [*_as_a_set(words, TIMES, "alle drei Zeiten"), *_as_a_set(words, COLLECTIONS, "beide Sorten")]
    return missing | dict(together) | found


def fault_of(name: str, typed: str) -> str:
    blank, text = BLANKS[name], tidied({name: typed})[name]
    if typed.strip() and not any(map(str.isalnum, text)):
        return "Schreib es in Wörtern. Emojis und Zeichen allein kann das Spiel nicht vorlesen."
    if (count := len(text.splitlines())) > blank.most_lines:
        return f"Das sind {count} Zeilen, Platz ist für {blank.most_lines}."
    if (length := max(map(len, text.splitlines()), default=0)) > blank.longest:
        return f"Das ist zu lang: {length} Zeichen, Platz ist für {blank.longest}."
    if blank.most_words and (count := len(text.split())) > blank.most_words:
        return f"Das sind {count} Wörter. Für kleine Kinder sind es höchstens {blank.most_words}."
    if slot := next((slot for slot in tidying.SLOTS if f"{{{slot}}}" in text and slot not in blank.slots), ""):
        why = "Es steht für den Täter, und der ist hier noch geheim." if slot == "name" else "Schreib es aus."
        return f"{{{slot}}} geht hier nicht. {why}"
    if blank.is_phrase and (mark := re.search(r"[.!?:;]", text)):
        return f"Das steht später mitten im Satz. Schreib es ohne „{mark[0]}“."
    if name in TIMES and text and not text[0].islower():
        return "Es muss in „Bo war … im Flur“ passen. Beginne mit einem Wort wie „am“, „beim“ oder „nach dem“."
    return ""


def _as_a_set(words: Words, names: tuple[str, ...], all_of_them: str) -> Iterator[tuple[str, str]]:
    given = [words[name].casefold() for name in names]
    for index, (name, text) in enumerate(zip(names, given, strict=True)):
        if not text and any(given):
            yield name, f"Nenne {all_of_them}, oder lass alle Felder leer."
        elif text and text in given[:index]:
            yield name, "Das steht schon da. Nenne etwas anderes."
