"""Looks a species up in a table, however the curator has spelt or compounded it."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Generic, TypeVar

T = TypeVar("T")
ENDING = "(?:e|n|en|s|in|chen|lein)?"
# Shorter words turn up by chance inside others, as "Wal" does in "Waldgeist".
LETTERS_TO_MATCH_ANYWHERE = 4


def folded(text: str) -> str:
    """Without case and umlauts, so that "Füchsin" contains "Fuchs" and "Baer" is "Bär"."""
    letters = "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))
    return re.sub("(?<=[aou])e", "", letters)


class BySpecies(Generic[T]):
    def __init__(self, table: Mapping[str, T]) -> None:
        """Each key lists German words, with spaces between them."""
        self._entries = {folded(word): entry for words, entry in table.items() for word in words.split()}
        self._patterns = {
            word: re.compile(word if len(word) >= LETTERS_TO_MATCH_ANYWHERE else rf"{word}(?={ENDING}\b)")
            for word in self._entries
        }

    def find(self, species: str) -> T | None:
        """A German compound is what its last part says; of words that end together, the longest is meant."""
        text = folded(species)
        found = [(hit.end(), len(word), word) for word, rule in self._patterns.items() for hit in rule.finditer(text)]
        return self._entries[max(found)[2]] if found else None
