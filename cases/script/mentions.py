"""Finding sentences in German prose, and names, which are inflected and shortened there."""

import re
from collections.abc import Iterable

TITLES = {"Herr", "Frau", "Fräulein", "Doktor", "Professor", "Onkel", "Tante", "Madame", "Sankt"}
ADJECTIVE_ENDING = re.compile(r"(?<=\w{3})e[mnrs]?$")
# A lower-case letter after the mark means that the sentence goes on: „Huch!“ rief ich.
SENTENCE_END = re.compile(r"[.!?…]+[“”‘’\"'»«)]*\s+(?=[^\sa-zäöüß])|\n+")
ABBREVIATION = re.compile(r"(?<!\w)(?:\d+|\w|Dr|St|Nr|Prof|bzw|ca)\.\s+$")


def pattern(name: str) -> str:
    """Matches "Bos" for "Bo", "mittags" for "Mittag" if case is ignored, and "Alten Hafens" for "Alter Hafen"."""
    *leading, last = name.split() or [name]
    words = [ADJECTIVE_ENDING.sub("e[mnrs]?", re.escape(word)) for word in leading]
    words.append(re.escape(last) + ("(?:e?[ns]|e)?" if len(last) > 4 else "s?"))
    return r"(?<!\w)" + r"\s+".join(words) + r"(?!\w)"


def mentioned(names: Iterable[str], text: str, *, any_case: bool = True) -> set[str]:
    return {name for name in names if re.search(pattern(name), text, re.IGNORECASE if any_case else 0)}


def short_forms(name: str) -> set[str]:
    """The nouns of a longer name: "Café" gives away "Café Mondlicht" just as well."""
    words = re.findall(r"\w+", name)
    nouns = [word for word in words[:-1] if not ADJECTIVE_ENDING.search(word)] + words[-1:]
    return {word for word in nouns if len(word) > 3 and word[0].isupper()} - TITLES - {name}


def without(names: Iterable[str], text: str) -> str:
    forms = [form for name in names for form in (name, *sorted(short_forms(name)))]
    for form in sorted(forms, key=len, reverse=True):
        text = re.sub(pattern(form), "(jemand)", text, flags=re.IGNORECASE)
    return text


def sentences(text: str) -> list[str]:
    """Each with the space after it, so that they join to the text again. A line is a sentence at least."""
    found, start = [], 0
    for end in SENTENCE_END.finditer(text):
        if not ABBREVIATION.search(text[start : end.end()]):
            found.append(text[start : end.end()])
            start = end.end()
    return [*found, text[start:]] if text[start:] else found
