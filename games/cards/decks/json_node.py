"""Walks parsed JSON, so that a value of the wrong type is refused with its path."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from games.cards.decks.errors import DeckError


@dataclass(frozen=True, slots=True)
class Node:
    value: object
    path: str = "$"

    def has(self, *keys: str) -> bool:
        """Whether this is an object with any of the keys."""
        return isinstance(self.value, dict) and any(key in self.value for key in keys)

    def __getitem__(self, key: str) -> "Node":
        """A missing member reads as null."""
        if not isinstance(self.value, dict):
            raise self.expected("ein Objekt")
        step = f".{key}" if key.isascii() and key.isalnum() and len(key) < 40 else f"[{json.dumps(key[:40])}]"
        return Node(self.value.get(key), self.path + step)

    def elements(self) -> Iterator["Node"]:
        if not isinstance(self.value, list):
            raise self.expected("eine Liste")
        return (Node(element, f"{self.path}[{index}]") for index, element in enumerate(self.value))

    def optional_elements(self) -> Iterator["Node"]:
        return iter(()) if self.value is None else self.elements()

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.expected("ein Text")
        return self.value

    def optional_text(self) -> str:
        return "" if self.value is None else self.text()

    def whole_number(self) -> int:
        match self.value:
            case bool():
                pass
            case int(value) if value >= 0:
                return value
            case float(value) if value >= 0 and value.is_integer():
                return int(value)
            case str(value) if value.isdecimal() and len(value) < 10:
                return int(value)
        raise self.expected("eine ganze Zahl ab 0")

    def expected(self, what: str) -> DeckError:
        return DeckError(f"Hier muss {what} stehen.", self.path)
