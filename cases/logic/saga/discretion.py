"""Keeps a saga's secret out of every text before the finale."""

import re
from collections.abc import Iterator

from cases.logic import mentions
from cases.logic.world import Frozen

UNMASKING = re.compile(
    r"drahtzieher|strippenzieher|hinterm[aä]nn|mastermind|ober(?:schurk|gauner|bösewicht)|urheber"
    r"|\b(?:die|alle) (?:fäden|strippen)\b|\bhinter (?:all|de[mr] ganzen)|\bkopf (?:der bande|hinter|des ganzen)"
    r"|\bdahinter ?(?:zu ?)?(?:ge)?steck|\bsteck\w* (?:\S+ ){0,6}dahinter|\b(?:wahre|eigentliche|große)[rn]? "
    r"(?:täter|schuldig|schurk|bösewicht|dieb|tat\b)|\ball(?:es|dem| das| dem) (?:\S+ ){0,3}"
    r"(?:geplant|eingefädelt|ausgeheckt|verantwortlich|schuld)|\bbesessen|\bdämon",
    re.IGNORECASE,
)
DEATH = re.compile(
    r"\b(?:tot|tote[mnrs]?|tod(?:es)?|stirbt|starb(?:en)?|sterben|(?:ge|ver)storben|töte[nt]|tötete|getötet"
    r"|mord|mörder(?:in)?|ermordet|umgebracht|leiche)\b",
    re.IGNORECASE,
)
REFERS_BACK = re.compile(r"[„»]?(?:Denn |Und |Nur )?(?:[Ee]r|[Ss]ie|[Dd]ieses Tier)\b")
LONGEST_ANSWER = 8


class Discretion(Frozen):
    # Names and species. Whoever is unmasked, the sentence goes: a gap for one animal alone would be a tell.
    cast: tuple[str, ...] = ()
    # Those who must not be mentioned at all.
    hidden: tuple[str, ...] = ()
    alias: str = ""

    def struck(self, text: str) -> list[str]:
        return [sentence.strip() for sentence, is_told in self._judged(text) if not is_told]

    def scrub(self, text: str) -> str:
        return "".join(sentence for sentence, is_told in self._judged(text) if is_told).strip()

    def _judged(self, text: str) -> Iterator[tuple[str, bool]]:
        before = ""
        for sentence in mentions.sentences(text):
            names, unmasks = self._names(sentence), self._unmasks(sentence)
            # "Wer zieht die Fäden? Natürlich Bo." and "Bo lächelt. Er zieht die Fäden."
            answers = names and before.rstrip(" \n“«").endswith(("?", "…", ":")) and self._unmasks(before)
            answers = answers and len(sentence.split()) <= LONGEST_ANSWER
            adds = unmasks and self._names(before) and bool(REFERS_BACK.match(sentence))
            slips = bool(mentions.mentioned(self.hidden, sentence, any_case=False))
            yield sentence, not ((names and unmasks) or answers or adds or slips)
            before = sentence

    def _names(self, sentence: str) -> bool:
        forms = [form for name in self.cast for form in (name, *mentions.short_forms(name))]
        return bool(mentions.mentioned(forms, sentence))

    def _unmasks(self, sentence: str) -> bool:
        if UNMASKING.search(sentence):
            return True
        # "Bo jagt den Schattenkanzler" gives nothing away; "Bo ist der Schattenkanzler" does.
        nouns = "|".join(re.escape(word) for word in self.alias.split()[-1:])
        linked = r"\b(?:ist|war|sei|als|alias|heißt|hieß|namens|genannt)\b"
        return bool(nouns and re.search(nouns, sentence) and re.search(linked, sentence))
