"""Cuts a reply into sentences as it arrives, and lets through only cards in their own words and harmless talk."""

import re

from cases.providers import claims
from cases.script import mentions
from cases.script.talk import Turn

MOST_FREE_SENTENCES = 6
# How many of a card's telling words make a sentence a retelling of it.
RETOLD = 0.6


def _words(text: str) -> str:
    """With a space at each end, so that one such text is found in another only as whole words."""
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])


def _stems(text: str) -> set[str]:
    return {word[:5] for word in _words(text).split() if len(word) > 4}


class Vetter:
    """A paraphrase can turn "nicht direkt vor" into something else, so a card is quoted whole or not told at all."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        offers = [offer.text for offer in turn.offers]
        self._quotes = {_words(text): text for text in (*turn.facts, *offers, *turn.day) if _words(text).strip()}
        self._openings = {
            _words("".join(parts[:count]))
            for parts in map(mentions.sentences, self._quotes.values())
            for count in range(1, len(parts))
        }
        unlabelled = (fact.partition(": ")[2] for fact in turn.life)
        given = (turn.deed, turn.closing, *unlabelled, *turn.speaker.sayings)
        self._harmless = {_words(sentence) for text in given for sentence in mentions.sentences(text)}
        self._guarded = [_stems(one) for text in (*offers, *turn.secrets) for one in mentions.sentences(text)]

        self._names = {name for name in turn.names if name.strip()} - {turn.speaker.name, turn.detective}
        self._short = {form for name in self._names for form in mentions.short_forms(name)}
        self._short -= mentions.mentioned(self._short, f"{turn.speaker.name} | {turn.detective}")
        self._known = self._named(" | ".join((*turn.facts, turn.deed, *turn.known, *turn.life)))
        self._asked = self._named(turn.question)
        self._is_leading = bool(self._asked) or claims.is_about_the_case(turn.question)

        self._rest = self._waiting = ""
        self._free = 0
        # The facts and cards that have been let through.
        self.quoted: list[str] = []

    def feed(self, piece: str) -> list[str]:
        """What this piece completes and may be shown: free sentences, and whole cards."""
        text = self._rest + piece.replace("*", "").replace("\n", " ")
        *sentences, self._rest = mentions.sentences(text) or [""]
        return [passed for sentence in sentences for passed in self._vet(sentence)]

    def finish(self) -> list[str]:
        """The beginning of a card that never came to its end is dropped."""
        return self._vet(self._rest)

    @property
    def has_answered(self) -> bool:
        return bool(self._free or self.quoted)

    def _vet(self, sentence: str) -> list[str]:
        heard, self._waiting = _words(f"{self._waiting} {sentence}"), ""
        found = [quote for quote in self._quotes if quote in heard]
        whole = [quote for quote in found if not any(quote in other for other in found if other != quote)]
        # Without the words around it, which could add to it or take it back.
        new = [self._quotes[quote] for quote in sorted(whole, key=heard.index)]
        new = [text for text in new if text not in self.quoted]
        self.quoted += new
        self._waiting = max((opening for opening in self._openings if heard.endswith(opening)), key=len, default="")
        if found or self._waiting or self._free >= MOST_FREE_SENTENCES or not self._is_harmless(sentence):
            return new
        self._free += 1
        return [" ".join(sentence.split())]

    def _is_harmless(self, sentence: str) -> bool:
        if not _words(sentence).strip() or claims.is_out_of_role(sentence):
            return False
        if self._is_leading and claims.is_yes_or_no(sentence):
            return False
        if _words(sentence) in self._harmless:
            return True
        asserted = claims.asserted(sentence)
        # The question's names may be repeated only to say that nothing is known of them.
        if self._named(asserted) - self._known or self._named(sentence) - self._known - self._asked:
            return False
        stems = _stems(asserted)
        if any(len(card & stems) >= max(2, RETOLD * len(card)) for card in self._guarded):
            return False
        named = self._named(asserted)
        if not named.isdisjoint(self._turn.traits):
            return False
        if self._turn.beat == "admission" and not named:
            asserted = claims.FIB.sub("", asserted)
        # An animal may speak of itself by name.
        named |= mentions.mentioned([self._turn.speaker.name], asserted)
        return not claims.is_claim(asserted, len(named))

    def _named(self, text: str) -> set[str]:
        """Each name once, whether it stands in full or shortened."""
        full = mentions.mentioned(self._names, text)
        short = mentions.mentioned(self._short, text, any_case=False).difference(*map(mentions.short_forms, full))
        return full | {name for name in self._names if mentions.short_forms(name) & short}
