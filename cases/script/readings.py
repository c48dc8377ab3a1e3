"""Questions to tap: the one that a portrait or a place stands for, and those that unclear words may have meant."""

from collections.abc import Sequence
from difflib import get_close_matches

from cases.logic.case import Case
from cases.logic.kinds import puzzle_of
from cases.script.subjects import Glossary
from cases.script.talk import TOPICS, Subject
from cases.script.understanding import Reading

MOST = 3
# Words that hint at a question, although no pattern fitted.
HINTS = {
    "Wen hast du gesehen?": {"wer", "wen", "jemand"},
    "Wo warst du?": {"wo", "warst", "war", "wann"},
    "Was ist passiert?": {"SACHE", "warum", "was"},
    "Erzähl mir von dir!": {"du", "dein", "deine", "dir", "dich"},
}


def tappable(case: Case, speaker: str) -> list[Subject]:
    """The other suspects, and the places, times, things and traits that testimony can be about."""
    terms = [term for term in puzzle_of(case).terms() if not (term.sort == "trait" and term.within)]
    has_own_places = any(term.sort == "place" for term in terms)
    return [
        *(Subject(sort="animal", name=name) for name in case.suspect_names if name != speaker),
        *(Subject(sort="place", name=place.name) for place in case.places if not has_own_places),
        *(Subject(sort=term.sort, name=term.name) for term in terms),
    ]


def question_about(subject: Subject, glossary: Glossary) -> str:
    phrase = glossary.phrase(subject)
    match subject.sort:
        case "place":
            return f"Wer war {phrase}?"
        case "time":
            return f"Wer kam {phrase}?" if glossary.is_a_row else f"Was war {phrase}?"
        case "thing":
            return f"Wer hatte {'den' + phrase[3:] if phrase.startswith('der ') else phrase}?"
        case "trait":
            return f"Wer {phrase}?" if glossary.wider(subject) else f"Was weißt du zum Thema {subject.name}?"
        case "find":
            return f"Was sagst du zum Fund „{subject.name}“?"
    return f"Was weißt du über {subject.name}?"


def among(reading: Reading, glossary: Glossary, me: Subject) -> list[str]:
    """One question for each subject that a name fitted."""
    animals = [one for one in reading.meaning.of("animal") if reading.meaning.intent == "where"]

    def question(one: Subject) -> str:
        if one.sort == "animal" and reading.meaning.intent == "where":
            return f"Wo war {one.name}?"
        if animals and one.sort in ("place", "time"):
            who = "warst du" if animals[0] == me else f"war {animals[0].name}"
            return f"{'Wo ' + who if one.sort == 'time' else 'W' + who[1:]} {glossary.phrase(one)}?"
        return question_about(one, glossary)

    return list(map(question, reading.doubt[:MOST]))


def guesses(reading: Reading, glossary: Glossary, me: Subject, suspects: Sequence[str]) -> list[str]:
    found = []
    for one in (one for one in reading.meaning.subjects if one != me and one.sort != "story"):
        found.append(question_about(one, glossary))
        if one.sort == "animal":
            found += [f"Wo war {one.name}?", f"Was hältst du von {one.name}?"]
        elif one.sort in ("place", "time"):
            found.append(f"{'Wo warst' if one.sort == 'time' else 'Warst'} du {glossary.phrase(one)}?")
    if reading.meaning.intent == "stranger":
        others = [name for name in suspects if name != me.name]
        alike = get_close_matches("".join(reading.words[-1:]).capitalize(), others, MOST, cutoff=0)
        found += [f"Wo war {name}?" if "wo" in reading.words else f"Was weißt du über {name}?" for name in alike]
    found += [question for question, hints in HINTS.items() if hints.intersection(reading.words)]
    return list(dict.fromkeys([*found, TOPICS["whereabouts"], TOPICS["seen"], "Was ist passiert?"]))[:MOST]
