"""What a typed German question means. The patterns are data: see questions/patterns.toml."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cases.script.clauses import POLITE, Indirect
from cases.script.spelling import MAX_LETTERS, QUESTIONS, Speller, everyday_words, words_of
from cases.script.subjects import Glossary, Mention
from cases.script.talk import Meaning, Sort, Subject
from common.frozen import Frozen

PLACEHOLDERS: dict[Sort, str] = {
    "animal": "TIER",
    "place": "ORT",
    "time": "ZEIT",
    "thing": "DING",
    "trait": "MERKMAL",
    "find": "FUND",
    "story": "SACHE",
}
STERN = frozenset({"accusation", "denial"})
ARTICLES = frozenset({"der", "die", "den", "dem"})
PRONOUNS = frozenset({"er", "sie", "ihn", "ihm", "ihr"})
# After these, an animal's own name is what the question is about. Elsewhere it is only being called.
BEFORE_A_SUBJECT = {"war": "warst du", "hat": "hast du", "hatte": "hattest du", "kam": "kamst du", "ist": "bist du"}
BEFORE_A_SUBJECT |= {"über": "über dich", "von": "von dir", "bei": "bei dir", "nach": "nach dir", "vor": "vor dir"}
QUESTION = re.compile(r"(\w+st du|wo|wer|was|wann|wie|warum) ")
NOT_YES_OR_NO = re.compile(r"\b(wo|wer|wen|wem|wann|wie|warum|welche[mnrs]?|nicht|nie|keine?n?|oder(?= )|^was)\b")


class Words(Frozen):
    fillers: str
    openers: str
    same: dict[str, str]
    polite: dict[str, str]
    indirect: Indirect
    groups: dict[str, str]


class Entry(Frozen):
    intent: str
    patterns: tuple[str, ...]
    me: bool = False


class Reading(NamedTuple):
    """`meaning` has no intent if no pattern fits. `doubt` holds the subjects that one name fitted equally well."""

    meaning: Meaning
    doubt: tuple[Subject, ...] = ()
    # The words that were read, for guessing what else may have been meant.
    words: tuple[str, ...] = ()


class Grammar:
    def __init__(self, words: Words, entries: Sequence[Entry]) -> None:
        self.fillers, self.openers = set(words.fillers.split()), set(words.openers.split())
        self._same, self._polite = (
            [(re.compile(rf"\b(?:{spellings})\b"), read) for read, spellings in table.items()]
            for table in (words.same, words.polite)
        )
        self._indirect = words.indirect
        self.entries = [(entry, self._compiled(entry, words.groups)) for entry in entries]
        sources = [*(pattern for entry in entries for pattern in entry.patterns), *words.groups.values(), *words.same]
        vocabulary = set(re.findall(r"[a-zäöüß]{2,}", re.sub(r"\{\w+\}", " ", " ".join(sources))))
        self.speller = Speller(vocabulary | self.fillers, everyday_words())

    @staticmethod
    def _compiled(entry: Entry, groups: dict[str, str]) -> re.Pattern[str]:
        source = re.sub(r"\{([a-z]+)\}", lambda name: f"(?:{groups[name[1]]})", "|".join(entry.patterns))
        source = source.replace("... ", "(?:[^ ]+ )*")
        return re.compile(rf"(?<![^ ])(?:{source})(?![^ ])")

    def direct(self, text: str) -> list[str]:
        """The words of the plain question to "du" that a text comes to."""
        words = self._indirect.made_direct(self.evened(words_of(text)))
        return self.evened(words, is_polite=bool(POLITE.search(text[:MAX_LETTERS])))

    def evened(self, words: Sequence[str], *, is_polite: bool = False) -> list[str]:
        text = " ".join(words)
        for spellings, read in (*self._same, *self._polite * is_polite):
            text = spellings.sub(read, text)
        return text.split()

    def _is_a_nickname(self, words: Sequence[str]) -> bool:
        """As the first of "mietze hast du …" is."""
        return words[0].islower() and not self.speller.knows(words[0]) and bool(QUESTION.match(" ".join(words[1:])))

    def trimmed(self, words: Sequence[str]) -> str:
        kept = [word for word in self.evened(words) if word not in self.fillers] or list(words)
        while kept[1:] and (kept[0] in self.openers or self._is_a_nickname(kept)):
            del kept[0]
        return " ".join(kept)


@cache
def grammar() -> Grammar:
    words, patterns = (tomllib.loads((QUESTIONS / f"{name}.toml").read_text("utf-8")) for name in ("words", "patterns"))
    return Grammar(Words.model_validate(words), [Entry.model_validate(entry) for entry in patterns["question"]])


def read(text: str, glossary: Glossary, speaker: str = "", spoken_of: Subject | None = None) -> Reading:
    """`speaker` is the animal that is asked, and `spoken_of` the one that "er" or "sie" would mean."""
    rules, me = grammar(), Subject(sort="animal", name=speaker)
    typed = glossary.joined(rules.direct(text))
    plain = [rules.speller.mend(word) for word in typed]
    found = glossary.mentions(typed, {word for word in typed if rules.speller.knows(word)})
    if spoken_of and all(mention.subjects[0].sort != "animal" or mention.subjects == (me,) for mention in found):
        found += [Mention(n, n + 1, (spoken_of,)) for n, word in enumerate(plain) if word in PRONOUNS][:1]
    masked, named = _masked(plain, sorted(found), me, glossary.detective)
    # A noun of the case may also be a pattern's word, as "Essen" is. But "Teater" is then no slip for "Täter".
    of_puzzle = {n for one in found if one.subjects[0].sort != "story" for n in range(one.start, one.end)}
    forms = [rules.trimmed(masked), rules.trimmed([(typed if n in of_puzzle else plain)[n] for n in range(len(typed))])]
    entry = next((entry for entry, pattern in rules.entries if any(map(pattern.search, forms))), None)
    subjects = [mention.subjects[0] for mention in named if len(mention.subjects) == 1]
    if entry and entry.me and speaker:
        subjects.insert(0, me)
    meaning = Meaning(
        intent=entry.intent if entry else "",
        subjects=tuple(dict.fromkeys(subjects)),
        is_yes_or_no=not NOT_YES_OR_NO.search(forms[0]),
    )
    doubts = (one.subjects for one in named if one.subjects[1:] and one.subjects[0].sort != "story")
    return Reading(meaning, next(doubts, ()), tuple(forms[0].split()))


def _masked(
    words: Sequence[str], found: Sequence[Mention], me: Subject, detective: str
) -> tuple[list[str], list[Mention]]:
    """The words with a placeholder for each mention, and the mentions that are more than a form of address."""
    masked, named, at = list[str](), [], 0
    for mention in found:
        masked += words[at : mention.start]
        at, first = mention.end, mention.subjects[0]
        # In "war das Bo?" it is no article.
        is_neuter = (
            masked[-1:] == ["das"]
            and masked[-2:-1] not in (["war"], ["ist"])
            and words[mention.start] != first.name.lower()
        )
        if first.sort == "animal" and masked and (masked[-1] in ARTICLES or is_neuter):
            masked.pop()
        if mention.subjects == (me,):
            if masked and masked[-1] in BEFORE_A_SUBJECT:
                masked[-1:] = BEFORE_A_SUBJECT[masked[-1]].split()
        elif mention.subjects == (me.but(name=detective),):
            masked.append("ich")
        else:
            others = tuple(one for one in mention.subjects if one != me)
            masked.append(PLACEHOLDERS[first.sort])
            named.append(mention._replace(subjects=others[:1] if first.sort == "story" else others))
    return [*masked, *words[at:]] or ["SELBST"] * bool(found), named


def intent_of(text: str) -> str:
    """For talk outside a case, where nothing has a name. It is "" if no pattern fits."""
    return read(text, Glossary(())).meaning.intent


def is_accusation(text: str) -> bool:
    """Whether the player is getting stern with the animal in front of them."""
    return intent_of(text) in STERN
