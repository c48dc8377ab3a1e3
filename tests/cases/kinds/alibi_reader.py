"""Solves a puzzle of alibis from the German words of its cards and the story's nouns, with no formula."""

import re
from itertools import combinations, product

from cases.logic.kinds.alibi.puzzle import Alibi
from cases.logic.kit import built_in_kits

SECOND_HAND = re.compile("Ich war (nicht dabei|woanders), aber")


def nouns_behind(texts):
    """Of the built-in story that these finds come from."""
    every = (Alibi.nouns_of(kit) for kit in built_in_kits().values() if Alibi.is_served_by(kit))
    return next(n for n in every if any(time.ruled_out_by.sight in text for time in n.times for text in texts))


class Reader:
    """`cards` are (speaker or None, text). `columns` are the notebook's headings."""

    def __init__(self, suspects, columns, nouns, cards):
        self.suspects = suspects
        self.times = [time for time in nouns.times if time.name in columns]
        self.axes = [axis for axis in nouns.axes if axis.name in columns]
        # What animals say of themselves proves nothing.
        self.cards = [(by, text) for by, text in cards if not text.startswith("Ich ") or SECOND_HAND.match(text)]

    def named(self, text):
        return [name for name in self.suspects if re.search(rf"\b{re.escape(name)}\b", text)]

    def found(self, clue):
        return any(clue.sight in text for _, text in self.cards)

    def finds(self):
        clues = [*(t.ruled_out_by for t in self.times), *(v.trace for axis in self.axes for v in axis.values)]
        return [clue.sight for clue in clues if self.found(clue)]

    def testimony(self):
        return [(by, text) for by, text in self.cards if not any(sight in text for sight in self.finds())]

    def alibis(self, time):
        """Who was in one place throughout, however the vague cards are read."""
        denied, choices = set(), []
        for by, text in self.testimony():
            if told := re.search(rf"{time.when} (die ganze Zeit|nicht) (?:bei mir )?(.*)\.$", text):
                names, where = self.named(text[: told.start()]), told[2]
                if told[1] == "nicht":
                    denied.add((names[0], where))
                    continue
                teller = [by] if by in self.suspects and not SECOND_HAND.match(text) else []
                parties = combinations(names, max(len(names) - 1, 1))
                choices.append([{(name, where) for name in (*party, *teller)} for party in parties])
        readings = (set().union(*choice) for choice in product(*choices))
        placed = (dict(one) for one in readings if not one & denied and len(dict(one)) == len(one))
        return set.intersection(*map(set, placed))

    def looks(self, axis):
        """Each way to deal this axis's values that the testimony allows."""
        dealt = [dict(zip(self.suspects, vs, strict=True)) for vs in product(axis.values, repeat=len(self.suspects))]
        for _, text in self.testimony():
            names, values = self.named(text), [value for value in axis.values if f"{value.has}." in text]
            if names and (values or f"Thema {axis.name} " in text):
                dealt = [look for look in dealt if _fits(text, [look[name] for name in names], values)]
        return dealt

    def sought(self, axis, time):
        """The values that the culprit can have if it happened then."""
        values = [value for value in axis.values if self.found(value.trace)] or axis.values
        for _, text in self.testimony():
            if re.match(f"(Angenommen, es geschah|Falls es) {time.when}[ .]", text):
                values = [v for v in values if all(v == w for w in axis.values if text.endswith(f" {w.has}."))]
        return values

    def possible(self):
        """As (suspect, time)."""
        looks = {axis: self.looks(axis) for axis in self.axes}
        return {
            (name, time)
            for time in self.times
            if not self.found(time.ruled_out_by)
            for name in set(self.suspects) - self.alibis(time)
            if all({look[name] for look in looks[axis]} & set(self.sought(axis, time)) for axis in self.axes)
        }


def _fits(text, theirs, values):
    if re.search("dasselbe", text):
        return theirs[0] == theirs[1]
    if re.search("unterscheiden sich|, das andere ", text):
        return theirs[0] != theirs[1]
    if "Mindestens eins" in text:
        return values[0] in theirs
    return theirs.count(values[0]) == 1
