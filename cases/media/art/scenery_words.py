"""Matches a German label against keywords, to choose a drawing for it."""

import re
from collections.abc import Mapping
from functools import lru_cache

KEPT_LABELS = 1024


class Keywords:
    """Maps keys to space-separated keywords. "^" ties one to the start of a word and "$" to its end."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._patterns = [
            (key, re.compile(word.replace("^", r"\b").replace("$", r"\b")))
            for key, words in table.items()
            for word in words.split()
        ]
        # Every screen of a case asks for the same few labels dozens of times.
        self.find = lru_cache(maxsize=KEPT_LABELS)(self._find)

    def _find(self, text: str) -> str | None:
        """German names its subject first ("Café am Hafen"), but last within a compound ("Hafencafé")."""
        for word in text.lower().split():
            hits = [
                (match.end(), len(match[0]), key) for key, pattern in self._patterns for match in pattern.finditer(word)
            ]
            if hits:
                return max(hits)[2]
        return None
