"""Turns "Darf ich fragen, wo Sie waren?" into "wo waren sie", so that each pattern needs only the direct question."""

import re
from collections.abc import Sequence

from common.frozen import Frozen

# Only capitals tell the polite "Sie" and "Ihr" from "sie" and "ihr".
POLITE = re.compile(r"[\w,] +(Sie|Ihnen|Ihre?[mnrs]?)\b|\b(Sie (sind|\w+en)|Ihre? [A-ZÄÖÜ])")
SUBJECTS = ("du", "sie")
YES_OR_NO = ("ob", "dass")


class Indirect(Frozen):
    """Each is a regular expression for one word or phrase."""

    frames: str
    openers: str
    verbs: str

    def made_direct(self, words: Sequence[str]) -> list[str]:
        found = re.search(rf"\b(?:{self.frames})\b.*? ((?:{self.openers}) .+)", " ".join(words))
        opener, *rest = found[1].split() if found else [""]
        verb = next((word for word in rest if re.fullmatch(self.verbs, word)), None)
        if verb is None:
            return list(words)
        subject = next((n for n, word in enumerate(rest[: rest.index(verb)]) if word in SUBJECTS), 0)
        rest.remove(verb)
        if opener in YES_OR_NO:
            return [verb, *rest]
        return [opener, *rest[:subject], verb, *rest[subject:]]
