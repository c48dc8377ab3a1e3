"""Whom typed words are meant for when several animals listen, and what they then ask of each."""

import re
from typing import NamedTuple

from cases.script.spelling import words_of
from cases.script.subjects import Glossary, Mention

CALLING = frozenset({"hallo", "hi", "hey", "huhu", "na", "und", "also", "liebe", "lieber", "liebes", "du", "jetzt"})
# A name after one of these ends a sentence as a form of address: "Wie alt bist du Bo", but not "Magst du Bo".
BEFORE_A_CALL = re.compile(r"\b(?:dir|dich|zu|danke|bitte|sehen|lügst|liebsten|(?:bist|warst|heißt|weißt|wohnst) du)$")
AFTER_A_CALL = re.compile(r"(?:du|ich|wo|wie|was|wer|wen|wann|warum|bitte|gib|sag|erzähl|hilf|schau|raus|\w+st du)\b")
EVERYONE = re.compile(
    r"\b(?:euch|euer|eure[mnrs]?|leute|ihr alle|(?:hallo|an) alle|(?:hallo|alle) zusammen|\w+t ihr|seid|^ihr \w+t"
    r"|helft|gebt|schaut|hört|^sagt|^erzählt|^redet)\b"
)
# The patterns know questions to one animal.
SINGULAR = {
    r"\b(?:ihr |an )?alle(?: zusammen)?$|(?<=ihr )alle\b|(?<=euch )alle[n]?\b|(?<=hallo )zusammen|\bleute\b": "",
    r"\bseid ihr\b": "bist du",
    r"\bihr seid\b": "du bist",
    r"\bwisst ihr\b": "weißt du",
    r"\bhabt ihr\b": "hast du",
    r"\bihr habt\b": "du hast",
    r"\bmögt ihr\b": "magst du",
    r"\bkönnt ihr\b": "kannst du",
    r"\besst ihr\b": "isst du",
    r"\bhaltet ihr\b": "hältst du",
    r"\bheißt ihr\b": "heißt du",
    r"\b(?!geht|ist|hat)(\w+)t ihr\b": r"\1st du",
    r"^ihr (\w+)t\b": r"du \1st",
    r"\beuch(?= zu sehen)|(?<=mag )euch|(?<=über )euch": "dich",
    r"\beuch\b": "dir",
    r"\beuer\b": "dein",
    r"\beure([mnrs]?)\b": r"deine\1",
    r"\bhelft\b": "hilf",
    r"\bgebt\b": "gib",
    r"^(erzähl|sag|schau|stell|rede)t\b": r"\1",
}


class Addressed(NamedTuple):
    names: tuple[str, ...]
    is_to_all: bool
    # Without the names that were called, and as if said to one animal.
    words: str


def addressed(text: str, glossary: Glossary) -> Addressed:
    """An animal that is only spoken of, as in "Was hältst du von Bo?", is not addressed."""
    names, rest = list[str](), list[str]()
    clauses = [words for clause in re.split(r"[,:;!?.]", text) if (words := words_of(clause))]
    for words in clauses:
        found = [one for one in glossary.mentions(words) if [subject.sort for subject in one.subjects] == ["animal"]]
        called = _called(words, [one for one in found if one.subjects[0].name != glossary.detective])
        names += [one.subjects[0].name for one in called]
        kept = [word for at, word in enumerate(words) if not any(one.start <= at < one.end for one in called)]
        rest += [word for word in kept if word not in ("und", "liebe", "lieber")] if called else kept
    said = " ".join(rest)
    is_plural = bool(EVERYONE.search(said))
    for plural, singular in SINGULAR.items() if is_plural else ():
        said = re.sub(plural, singular, said).strip()
    return Addressed(tuple(dict.fromkeys(names)), is_plural and not names, said or "hallo")


def _called(words: list[str], found: list[Mention]) -> list[Mention]:
    named = {at for one in found for at in range(one.start, one.end)}
    others = [at for at, word in enumerate(words) if at not in named and word not in CALLING]
    if not others:
        return found
    leading = [one for one in found if one.end <= others[0]]
    if leading and AFTER_A_CALL.match(" ".join(words[leading[-1].end :])):
        return leading
    return [one for one in found if one.end == len(words) and BEFORE_A_CALL.search(" ".join(words[: one.start]))]
