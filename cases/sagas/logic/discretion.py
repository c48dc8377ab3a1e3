"""Keeps a saga's secret out of every text before the finale."""

import re
from collections.abc import Iterable, Iterator

from cases.script import mentions
from common.frozen import Frozen

UNMASKING = re.compile(
    r"(?:draht|strippen|f[aä]den)zieher|hinterm[aä]nn|mastermind|superhirn|urheber|auftraggeber"
    r"|ober(?:schurk|gauner|bösewicht)|\b(?:kopf|boss|chef(?:in)?|anführer(?:in)?) (?:der bande|hinter|des ganzen)"
    r"|\b(?:die|alle|sämtliche) (?:fäden|strippen)\b|\bhinter (?:allem|all(?:e| )dem\b|de[mr] ganzen)"
    r"|\bhinter (?:\S+ ){0,3}(?:taten|diebstählen|(?:vor)?fällen|streichen|verbrechen)\b"
    r"|\bdahinter ?(?:zu ?)?(?:ge)?steck|\bdahinter (?:\S+ ){0,3}(?:steck|verb[aei]rg)"
    r"|\b(?:steck|verb[aei]rg)\S* (?:\S+ ){0,12}dahinter|\b(?:wahre|eigentliche|große)[rn]? "
    r"(?:täter|schuldig|schurk|bösewicht|dieb|tat\b)|\ball(?:es|e?dem| das| dem) (?:\S+ ){0,3}"
    r"(?:geplant|eingefädelt|ausgeheckt|verantwortlich|schuld)|\bbesessen|\bdämon",
    re.IGNORECASE,
)
# Words that make someone the bearer of an alias. A form of "sein" does so only if the alias is not its object.
NAMING = re.compile(r"\b(?:als|alias|heißt|hieß|namens|genannt|nennt|nannte|verbirgt|verbarg|steckte?)\b")
BEING = re.compile(r"\b(?:bin|bist|ist|war|sei)\b")
DEATH = re.compile(
    r"\b(?:tot|tote[mnrs]?|tod(?:es)?|stirbt|starb(?:en)?|sterben|(?:ge|ver)storben|töte[nt]|tötete|getötet"
    r"|mord|mörder(?:in)?|ermordet|umgebracht|leiche)\b",
    re.IGNORECASE,
)
REFERS_BACK = re.compile(r"[„»]?(?:Denn |Und |Nur )?(?:[Ee]r|[Ss]ie|[Dd]ieses Tier|[Dd]as (?:ist|war))\b")
IDENTIFIES = re.compile(r"[„»]?(?:und )?(?:(?:es|das) (?:ist|war)|(?:er|sie) heißt|(?:sein|ihr) name)\b", re.IGNORECASE)
LONGEST_ANSWER = 8


class Discretion(Frozen):
    # Names and species. Whoever is unmasked, the sentence goes: a gap for one animal alone would be a tell.
    cast: tuple[str, ...] = ()
    # Those who must not be mentioned at all.
    hidden: tuple[str, ...] = ()
    alias: str = ""
    # Of animals that were renamed: a text may use any of their names.
    other_names: dict[str, tuple[str, ...]] = {}
    # From the finale on.
    may_unmask: bool = False

    def struck(self, text: str) -> list[str]:
        return [sentence.strip() for sentence, is_told in self._judged(text) if not is_told]

    def scrub(self, text: str) -> str:
        return "".join(sentence for sentence, is_told in self._judged(text) if is_told).strip()

    def _judged(self, text: str) -> Iterator[tuple[str, bool]]:
        before = ""
        for sentence in mentions.sentences(text):
            names, unmasks = self._names(sentence), self._unmasks(sentence)
            # "Wer zieht die Fäden? Natürlich Bo." and "Bo lächelt. Er zieht die Fäden."
            goes_on = before.rstrip(" \n“«").endswith(("?", "…", ":")) or bool(IDENTIFIES.match(sentence))
            answers = names and goes_on and self._unmasks(before) and len(sentence.split()) <= LONGEST_ANSWER
            adds = unmasks and self._names(before) and bool(REFERS_BACK.match(sentence))
            yield sentence, not ((names and unmasks) or answers or adds or self._slips(sentence))
            # A question stays open past an answer that was struck.
            before = before if answers else sentence

    def _all_names(self, names: Iterable[str]) -> set[str]:
        return {one for name in names for one in (name, *self.other_names.get(name, ()))}

    def _names(self, sentence: str) -> bool:
        return bool(mentions.mentioned(_forms(self._all_names(self.cast)), sentence))

    def _slips(self, sentence: str) -> bool:
        if not self.hidden:
            return False
        others = set(self.cast) - set(self.hidden)
        hidden = self._all_names(self.hidden) - others
        forms = (_forms(hidden) - _forms(others)).union(hidden)
        return bool(mentions.mentioned([*forms, *map(str.upper, forms)], sentence, any_case=False))

    def _unmasks(self, sentence: str) -> bool:
        if self.may_unmask:
            return False
        sentence = " ".join(sentence.split())
        return bool(UNMASKING.search(sentence)) or self._bears_alias(sentence)

    def _bears_alias(self, sentence: str) -> bool:
        """„Bo jagt den Schattenkanzler“ gives nothing away; „Bo ist der Schattenkanzler“ does."""
        words = self.alias.split()
        if not words or words[-1] not in sentence:
            return False
        noun = rf"(?:[a-zäöüß]+ )?{re.escape(words[-1])}"
        is_subject = words[-1] in re.sub(rf"\b(?:[Dd]e[mn]|[Vv]om|[Zz]um) {noun}", "", sentence)
        is_apposed = re.search(rf", (?:der|die|das) {noun}[,.!]", sentence)
        return bool(NAMING.search(sentence) or (is_subject and BEING.search(sentence)) or is_apposed)


def _forms(names: Iterable[str]) -> set[str]:
    return {form for name in names for form in (name, *mentions.short_forms(name))}
