"""Finds a case's own animals, places, times, things and traits in typed text, and tells what a card is about."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.alibi.sentences import SECOND_HAND
from cases.logic.puzzle import Term
from cases.logic.world import Character
from cases.script import mentions
from cases.script.spelling import everyday_words, one_slip_apart, sound_of, words_of
from cases.script.talk import Sort, Subject

ENDINGS = ("e", "en", "er", "es", "em", "s", "n", "in", "chen", "lein")
# They may stand inside a name: "Zettel der Putzfrau".
JOINING = frozenset({"der", "des", "dem", "den", "vom", "von", "mit", "am", "im", "ohne", "aus"})
# After these, even an everyday word may be the second half of a place or time: "im Wald", "beim Essen".
BEFORE_A_PLACE = frozenset({"im", "am", "beim", "dem", "der", "zum", "zur"})
ALSO_CALLED = {"bibliothek": "bücherei", "bücherei": "bibliothek", "palast": "schloss", "giardini": "gärten"}
FIRST_PERSON = re.compile(r"\b(?<!weiß )(?:ich|mir|mich|wir|meinem)\b", re.IGNORECASE)
PAST_VERB = re.compile(r"(?:[a-z]{2,3})?ge(\w{4,}?)e?t|(\w{4,}?)e?ten?")
# How well a typed word fits one of a subject's words.
EXACT, INFLECTED, TAIL, PART, SLIP = 5, 4, 3, 2, 1
SHORTEST_PART, LONG_WORD, ALIKE = 4, 8, 0.8


class Mention(NamedTuple):
    """`words[start:end]` name one of `subjects`. There are several if the words fit them equally well."""

    start: int
    end: int
    subjects: tuple[Subject, ...]


class Key(NamedTuple):
    word: str
    subject: Subject
    # A word that is not telling only helps to choose, as "Alter" does beside "Hafen".
    is_telling: bool = True
    is_name: bool = False

    @property
    def is_of_puzzle(self) -> bool:
        return self.subject.sort not in ("story", "find")


class Glossary:
    """All that can be named. It is the same whoever did it, because it holds only the finds that it is given."""

    def __init__(self, animals: Iterable[Character], terms: Iterable[Term] = (), finds: Iterable[str] = ()) -> None:
        self.terms = {Subject(sort=term.sort, name=term.name): term for term in terms}
        self._keys = [key for who in animals for key in _of_animal(who)]
        self._keys += [key for subject, term in self.terms.items() for key in self._of_term(subject, term)]
        self._keys += [key for name in finds for key in _of_name(Subject(sort="find", name=name), name)]
        self.detective = ""
        # Whether the times are places in a row, as "als Erstes" is.
        self.is_a_row = any(term.sort == "time" and term.phrase.startswith("als ") for term in self.terms.values())
        self._animals = {key.subject.name for key in self._keys if key.subject.sort == "animal"}

    @classmethod
    def of(cls, case: Case, known: Iterable[Card] = ()) -> "Glossary":
        """`known` are the player's cards."""
        places = (Term("place", place.name, place.where) for place in case.places)
        animals = (case.detective, *(resident.who for resident in case.residents))
        finds = dict.fromkeys(card.thing.name for card in known if card.thing)
        glossary = cls(animals, (*places, *puzzle_of(case).terms()), finds)
        glossary.detective = case.detective.name
        glossary._keys.append(Key("tatort", Subject(sort="place", name=case.places[0].name), is_name=True))
        nouns = re.findall(r"(?<=[\w,:] )[A-ZÄÖÜ]\w{2,}", " ".join(story_of(case)))
        glossary._keys += [Key(noun.lower(), Subject(sort="story", name=noun)) for noun in dict.fromkeys(nouns)]
        return glossary

    def _of_term(self, subject: Subject, term: Term) -> Iterator[Key]:
        yield from _of_name(subject, term.name)
        yield from (Key(word, subject) for alias in term.aliases for word in words_of(alias))
        if term.sort == "place":
            # An adjective would change: "Alter Hafen" and "im Alten Hafen", but "im Theater La Fenice".
            unchanged = set(words_of(term.name)) & set(words_of(term.phrase))
            yield from (Key(word, subject) for word in sorted(unchanged) if len(word) > SHORTEST_PART)
            yield from (Key(other, subject) for word, other in ALSO_CALLED.items() if word in term.name.lower())
        if term.sort != "trait":
            yield from (key for key in _of_name(subject, term.phrase) if key.word not in everyday_words())
        elif wider := self.wider(subject):
            # What all values of a trait say, such as "Schal", names the trait.
            others = [words_of(t.phrase) for t in self.terms.values() if t.within == term.within and t != term]
            for word in (word for word in re.findall(r"\w{3,}", term.phrase)[1:] if word not in everyday_words()):
                is_shared = any(word.lower() in words for words in others)
                yield Key(word.lower(), subject, not is_shared)
                if is_shared and word[0].isupper():
                    yield Key(word.lower(), wider)
            yield from (Key(word, subject, False) for word in words_of(term.within))
            if term.phrase and (verb := words_of(term.phrase)[0]) not in ("trägt", "isst", "mag", *everyday_words()):
                yield from (Key(form, wider) for form in (verb, f"{verb[:-1]}st"))

    def all_of(self, sort: Sort) -> list[Subject]:
        return [subject for subject in self.terms if subject.sort == sort]

    def in_order(self, subjects: Collection[Subject]) -> list[Subject]:
        """Animals as they were cast, times as they passed."""
        return [subject for subject in dict.fromkeys(key.subject for key in self._keys) if subject in subjects]

    def phrase(self, subject: Subject) -> str:
        return (self.terms[subject].phrase if subject in self.terms else "") or subject.name

    def wider(self, subject: Subject) -> Subject | None:
        within = self.terms[subject].within if subject in self.terms else ""
        return subject.but(name=within) if within else None

    def named(self, text: str) -> list[Subject]:
        """What a typed text names beyond doubt, in its order."""
        found = self.mentions(words_of(text))
        return list(dict.fromkeys(mention.subjects[0] for mention in found if len(mention.subjects) == 1))

    def joined(self, words: Sequence[str]) -> list[str]:
        """Closes up a compound that was typed apart, as "tagebuch seite"."""
        compounds, closed = {sound_of(key.word) for key in self._keys}, list[str]()
        for word in words:
            if closed and min(len(closed[-1]), len(word)) > 2 and sound_of(closed[-1] + word) in compounds:
                closed[-1] += word
            else:
                closed.append(word)
        return closed

    def mentions(self, words: Sequence[str], ordinary: Collection[str] = ()) -> list[Mention]:
        """`ordinary` words, like the everyday ones, name something only when they are its very word."""
        fits = [
            self._fits(word, word in ordinary or word in everyday_words()) or self._as_a_place(word, before)
            for before, word in pairwise(["", *words])
        ]
        found, start = [], 0
        while start < len(words):
            shared, end = fits[start], start + 1
            while shared and end < len(words):
                following = end + (words[end] in JOINING and end + 1 < len(words))
                both = {one: tells or fits[following][one] for one, tells in shared.items() if one in fits[following]}
                if not both:
                    break
                shared, end = both, following + 1
            if subjects := [subject for subject, is_telling in shared.items() if is_telling]:
                found.append(Mention(start, end, tuple(one for one in subjects if one.sort == subjects[0].sort)))
            start = end
        return found

    def _fits(self, word: str, is_ordinary: bool) -> dict[Subject, bool]:
        """The subjects that the word fits best, and whether it tells of them by itself."""
        graded = [(_grade(word, key, is_ordinary), key) for key in self._keys]
        best = max((grade for grade, key in graded if key.is_telling and key.is_of_puzzle), default=0)
        # "Hafen" is the case's Eishafen even if the story has the very word, but "Pokal" is no Pokalschrank.
        if best < TAIL:
            best = max((grade for grade, key in graded if key.is_telling), default=0)
        else:
            graded = [(grade, key) for grade, key in graded if key.subject.sort != "story"]
        is_of_story = any(grade == best > 0 and key.subject.sort == "story" for grade, key in graded)
        fits: dict[Subject, bool] = {}
        for grade, key in graded:
            if grade and grade >= (best if key.is_telling else INFLECTED):
                is_telling = key.is_telling and not (is_of_story and key.subject.sort == "find")
                fits[key.subject] = fits.get(key.subject, False) or is_telling
        return fits

    def _as_a_place(self, word: str, before: str) -> dict[Subject, bool]:
        keys = self._keys if before in BEFORE_A_PLACE and len(word) >= SHORTEST_PART else ()
        return {key.subject: True for key in keys if key.subject.sort in ("place", "time") and key.word.endswith(word)}

    def in_card_text(self, text: str, speaker: str | None = None) -> set[Subject]:
        """What the engine's own sentences name. They spell everything right, so nothing is guessed."""
        animals = mentions.mentioned(self._animals, text, any_case=False)
        if speaker and FIRST_PERSON.search(text):
            animals.add(speaker)
        found = {Subject(sort="animal", name=name) for name in animals}
        for subject, term in self.terms.items():
            said = term.name if term.sort == "thing" else term.phrase
            if said and re.search(rf"(?<!\w){re.escape(said)}(?!\w)", text, re.IGNORECASE):
                found.add(subject)
        return found

    def about(self, card: Card) -> set[Subject]:
        # An admission goes on with a secret, which is about nothing in the case.
        text = mentions.sentences(card.text)[0] if card.kind == "admission" else card.text
        found = self.in_card_text(text, card.speaker)
        if text.startswith(SECOND_HAND):
            found = self.in_card_text(text.partition(":")[2])
        # Whoever vouches for an alibi was there too.
        fields: tuple[tuple[Sort, str | None], ...] = (
            ("animal", card.speaker if card.kind == "alibi" else None),
            ("time", card.time),
            ("trait", card.axis),
            ("trait", card.value),
            ("find", card.thing.name if card.thing else None),
        )
        found |= {Subject(sort=sort, name=name) for sort, name in fields if name}
        return found | {wider for one in found if one.sort == "trait" and (wider := self.wider(one))}


def story_of(case: Case) -> list[str]:
    """The sentences that anyone may say about the deed."""
    told = (
        sentence.strip()
        for text in (case.deed, puzzle_of(case).premise(), case.intro, f"Man nennt den Fall „{case.title}“.")
        for sentence in mentions.sentences(text)
    )
    return [*case.gossip, *told]


def _of_animal(who: Character) -> Iterator[Key]:
    subject = Subject(sort="animal", name=who.name)
    words = re.findall(r"[^\W_]+", who.name)
    for word in words:
        is_telling = not words[1:] or (word not in mentions.TITLES and word.lower() not in everyday_words())
        yield Key(word.lower(), subject, is_telling, is_name=True)
    yield from _of_name(subject, who.species)


def _of_name(subject: Subject, name: str) -> Iterator[Key]:
    words = re.findall(r"[^\W_]+", name)
    for word, following in zip(words, [*words[1:], ""], strict=False):
        has_ending = mentions.ADJECTIVE_ENDING.search(word) and len(word) <= LONG_WORD
        is_adjective = following[:1].isupper() and (has_ending or subject.sort == "find")
        is_noun = not following or (word[0].isupper() and len(word) > 2 and not is_adjective)
        if word.lower() not in JOINING:
            yield Key(word.lower(), subject, is_noun)


def _stems(sound: str) -> set[str]:
    return {sound} | {sound.removesuffix(ending) for ending in ENDINGS if len(sound) - len(ending) >= 3}


def _skeleton(word: str) -> str:
    return sound_of(word).replace("e", "")


def _grade(word: str, key: Key, is_ordinary: bool) -> int:
    is_story = key.subject.sort == "story"
    if is_ordinary and key.is_telling:
        is_same = word in (key.word, f"{key.word}n") or (
            key.subject.sort == "time" and word[:5] == key.word[:5] and len(word) > 4
        )
        return EXACT if is_same and not is_story and (key.subject.sort != "find" or len(word) > 5) else 0
    typed, own = sound_of(word), sound_of(key.word)
    # A child writes "Zepta" and "Sege" as they sound.
    if own in (typed, re.sub("a$", "er", typed)) or typed == sound_of(key.word.replace("ä", "e")):
        return EXACT
    if typed == f"{own}s" if key.is_name else _stems(typed) & _stems(own):
        return INFLECTED
    if not key.is_telling or len(typed) < 3:
        return 0
    if key.is_name:
        if own.startswith(typed) or typed in (f"{own}i", f"{own}chen"):
            return PART
        is_near = one_slip_apart(typed, own) or (len(own) > 4 and typed[1:] == own[1:])
        return SLIP if is_near and max(len(own), len(typed)) > 3 else 0
    # "als es gedonnert hat" is the Donnerschlag, and "als es geregnet hat" the Platzregen.
    if (
        key.subject.sort == "time"
        and (verb := PAST_VERB.fullmatch(word))
        and _skeleton(verb[1] or verb[2]) in _skeleton(own)
    ):
        return TAIL
    parts = [stem for stem in _stems(typed) if len(stem) >= SHORTEST_PART or (stem == typed and len(word) > 2)]
    # "malst" is a verb, and no half of "Malstunde".
    parts = [] if word.endswith("st") and not own.endswith(typed) else parts
    ends = tuple(stem for stem in _stems(own) if len(stem) >= SHORTEST_PART)
    if any(end.endswith(part) for part in parts for end in ends):
        return TAIL
    if any(len(part) >= SHORTEST_PART and end.startswith(part) for part in parts for end in ends):
        return PART
    if key.is_of_puzzle and len(own) > SHORTEST_PART and (typed.endswith(own) or typed.startswith(own)):
        return PART
    if len(own) > SHORTEST_PART and any(one_slip_apart(typed, end) for end in ends if len(end) > SHORTEST_PART):
        return SLIP
    # A misspelt half of a compound, as "musem" is of "Polarmuseum".
    tails = (own[-length:] for length in range(len(typed) - 1, len(typed) + 2) if SHORTEST_PART < length < len(own) - 2)
    if key.is_of_puzzle and any(one_slip_apart(typed, tail) for tail in tails):
        return SLIP
    return SLIP if len(own) >= LONG_WORD and SequenceMatcher(None, typed, own).ratio() >= ALIKE else 0
