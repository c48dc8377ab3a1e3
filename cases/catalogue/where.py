"""Suggests the phrase that says where someone was, from a place's name. In doubt it stays clumsy but correct."""

import re

from cases.catalogue.place_words import ADJECTIVES, ENDINGS, TITLES, WORDS

# Bäckerei, Konditorei and the like, but not Papagei.
TRADE = re.compile(r"(er|or|el|zl|bt)ei$")
ADJECTIVE = re.compile(rf"({'|'.join(ADJECTIVES.split())}|\w+sch|\w+lich)e[rs]?", re.IGNORECASE)
TOWN = re.compile(r"\w(berg|dorf|stadt|heim|see|feld|bach|tal|stein)$")
LINKS = {"am", "an", "im", "in", "der", "des", "zum", "zur", "vom", "von", "beim", "bei", "unter", "hinter", "für"}
LINKS |= {"auf", "vor", "mit", "zu", "of"}
# Names that already say where: "Bei Oma", "Hinter der Schule".
PREPOSITIONS = {"am", "an", "auf", "bei", "beim", "hinter", "im", "in", "neben", "unter", "unterm", "vor"}
AT_HOME = {"zuhause", "zu hause", "daheim"}
# "Omas", "Pauls", but neither "Schönes" nor "Rathaus".
OWNER = re.compile(r"\w{2,}(?:[aioylmnrhtkfd]|the|nne|ie)s|\w+['’]s")
OURS = re.compile(r"(unser|mein)e?", re.IGNORECASE)


def suggest_where(name: str) -> str:
    words = name.split()
    first = words[0].lower() if len(words) > 1 else ""
    if name.lower() in AT_HOME:
        return name.lower().replace(" h", " H")
    if first in PREPOSITIONS:
        return " ".join([first, *words[1:]])
    if first in ("zum", "zur"):
        return f"im Lokal „{name}“"
    phrase = _phrase(words[1:] if first in ("der", "die", "das") else words)
    return phrase or (f"in {name}" if first in ("st.", "sankt") else last_resort(name))


def last_resort(name: str) -> str:
    return f"am Ort „{name}“"


def _phrase(words: list[str]) -> str | None:
    if (head := _head(words)) is None:
        return None
    before, noun, rest = words[:head], words[head], words[head + 1 :]
    opening = (rest and TITLES.get(noun.lower())) or _opening(noun) or TITLES[noun.lower()]
    if opening.endswith("den") and not noun.endswith("n"):
        noun += "n"
    preposition = {"im": "in", "am": "an", "beim": "bei"}.get(opening, opening.split()[0])
    if before and (ours := OURS.fullmatch(before[0])):
        ending = opening[-2:] if opening.endswith(("der", "den")) else "em"
        opening, before = f"{preposition} {ours[1].lower()}{ending}", before[1:]
    elif before and OWNER.fullmatch(before[-1]):
        return " ".join([preposition, *before, noun, *rest])
    for index, word in enumerate(before):
        if adjective := ADJECTIVE.fullmatch(word):
            before[index] = f"{adjective[1]}en"
        elif word.endswith(("e", "es")) and noun.lower() not in ("square", "gallery", "bridge", "street", "palace"):
            # An adjective that would need its ending changed, or a name that must keep it.
            return None
    return " ".join([opening, *before, noun, *rest])


def _head(words: list[str]) -> int | None:
    """Which word says what the place is: "Café Seeblick", "Alter Hafen am Fluss", "Tierpark Hellabrunn"."""
    end = next((index for index, word in enumerate(words) if word in LINKS or word[0] in '„"»(-–'), len(words))
    titles = [index for index in range(end) if words[index].lower() in TITLES]
    nouns = [index for index in range(end) if _opening(words[index])]
    # A town's name ends like a place too, as in "Rathaus Schöneberg".
    nouns.sort(key=lambda index: (bool(TOWN.search(words[index])), -index))
    return next(iter(titles + nouns), None)


def _opening(noun: str) -> str | None:
    word = noun.lower()
    by_ending = next((ENDINGS[word[start:]] for start in range(len(word)) if word[start:] in ENDINGS), None)
    return WORDS.get(word.rpartition("-")[2]) or by_ending or ("in der" if TRADE.search(word) else None)
