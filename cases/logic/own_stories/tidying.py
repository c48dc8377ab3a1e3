"""Makes text as people type it fit into the game's sentences. What was typed is stored, and tidied at each use."""

import re
import unicodedata

_PREPOSITIONS = (
    "ab am an auf aus bei beim bis gegen hinter im in ins mit nach seit um unter vom von vor während zu zum zur "
    "zwischen kurz früh spät gleich direkt heute gestern letzte letzten"
)
_DETERMINERS = (
    "der die das den dem des ein eine einen einem einer alle viele einige lauter nur paar etwas und "
    "zwei drei vier fünf sechs sieben acht neun zehn"
)
PREPOSITIONS = frozenset(_PREPOSITIONS.split())
SMALL_WORDS = PREPOSITIONS | frozenset(_DETERMINERS.split())
POSSESSIVE = re.compile(r"(mein|dein|sein|ihr|unser|eur)(e[nmrs]?)?")
TIME_ADVERB = re.compile(r"(früh)?morgens|(vor|nach)?mittags|abends|nachts", re.IGNORECASE)
# Times that are often typed without the word that leads to them.
BARE_TIMES = {
    "am": r"morgen|\w*mittag|abend",
    "beim": r"frühstück|\w*(essen|brot|schlaf|kaffee|spaziergang|putzen|trinken)|spielen|baden|vorlesen|aufräumen",
    "in der": r"nacht|\w*(pause|ruhe)",
    "um": r"\d+ uhr|mitternacht",
}
MOTIVE_VERBS = re.compile(r"(wollte|hatte|war|ist|hat|will|mag|konnte|musste|fand|dachte|liebt|brauchte)\b", re.I)
# Emoji with their modifiers and joiners, and what cannot be printed.
UNSPOKEN = ("So", "Sk", "Me", "Cf", "Cc", "Cs", "Co", "Cn")
BRACKETS = str.maketrans("{}", "()")
SLOTS = ("name", "stadt", "tatort")


def line(typed: str) -> str:
    """One line without emoji."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = (sign for sign in spaced if unicodedata.category(sign) not in UNSPOKEN and sign not in "\ufe0e\ufe0f")
    return re.sub(r" (?=[.,!?](?: |$))", "", " ".join("".join(kept).split()))


def lines(typed: str) -> list[str]:
    return [text for one in typed.splitlines() if (text := line(one).lstrip("-*•– "))]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _is_small(word: str) -> bool:
    return word.lower() in SMALL_WORDS or bool(POSSESSIVE.fullmatch(word.lower()))


def _bare(typed: str) -> list[str]:
    """The words of a part of a sentence, without quotes, braces or closing marks."""
    text = re.sub(r'[{}"„“”«»]', "", line(typed)).strip(" .,!?:;…'‚‘’")
    if text.isupper():
        return [word.lower() if _is_small(word) else word.capitalize() for word in text.split()]
    return text.split()


def noun_phrase(typed: str) -> str:
    """ "Der Kuchen." and "der kuchen" become "der Kuchen"."""
    if not (words := _bare(typed)):
        return ""
    if _is_small(words[0]):
        words[0] = words[0].lower()
    if all(word == word.lower() for word in words):
        is_owner = len(words) > 1 and re.fullmatch(r"\w+[^e]s", words[0]) and not _is_small(words[0])
        words[0] = capitalised(words[0]) if is_owner else words[0]
        words[-1] = capitalised(words[-1])
    return " ".join(words)


def accusative(typed: str) -> str:
    """Only "der" with a single noun is sure to be a masculine nominative."""
    return re.sub(r"^der (?=\S+$)", "den ", noun_phrase(typed))


def participle(typed: str) -> str:
    """Fits "Jemand hat den Kuchen …"."""
    words = re.sub(r"^(jemand hat|hat|wurden?) ", "", " ".join(_bare(typed)), flags=re.IGNORECASE).split()
    if not words:
        return ""
    if _is_small(words[0]):
        words[0] = words[0].lower()
    return " ".join([*words[:-1], words[-1].lower()])


def time_phrase(typed: str) -> str:
    """Fits "Bo war … im Café", if its first word is in lower case."""
    text = " ".join(_bare(typed))
    if TIME_ADVERB.fullmatch(text):
        return text.lower()
    lead = next((lead for lead, times in BARE_TIMES.items() if re.fullmatch(times, text, re.IGNORECASE)), "")
    return noun_phrase(f"{lead} {text}")


def prose(typed: str) -> str:
    """The known slots stay, in any letter case. Other braces become brackets, and quotes become German."""
    pieces = re.split(rf"\{{ ?({'|'.join(SLOTS)}) ?\}}", line(typed), flags=re.IGNORECASE)
    text = "".join(f"{{{one.lower()}}}" if n % 2 else one.translate(BRACKETS) for n, one in enumerate(pieces))
    return capitalised(re.sub(r'"([^"]*)"', r"„\1“", text))


def sentence(typed: str) -> str:
    text = prose(typed)
    return text if not text or text.rstrip("“)").endswith((".", "!", "?", "…")) else f"{text}."


def motive(typed: str) -> str:
    """A sentence about `{name}`, from that or from "wollte naschen", "weil es regnete" or "Hunger"."""
    text = re.sub(r"^(…|\.\.\.|er |sie |es ) ?", "", line(typed), flags=re.IGNORECASE)
    lowered = text[:1].lower() + text[1:]
    if "{name}" in prose(text):
        return sentence(text)
    if lowered.startswith(("weil ", "um ", "damit ")):
        return sentence(f"{{name}} tat es, {lowered}")
    if lowered.startswith(("aus ", "vor ", "wegen ")):
        return sentence(f"{{name}} tat es {lowered}")
    if MOTIVE_VERBS.match(text) or re.match(r"[a-zäöü]+te ", text):
        return sentence(f"{{name}} {lowered}")
    return sentence(f"{{name}} hatte einen Grund: {capitalised(text)}")
