"""Tells which cards reached a deck while a form for it stood open."""

import hashlib


def revision(cards: list[str]) -> str:
    """Names a list of cards, in far fewer bytes than a second copy in the form would take."""
    digest = hashlib.sha256("\n".join(cards).encode()).hexdigest()[:16]
    return f"{len(cards)}:{digest}"


def has_only_grown(seen: str, cards: list[str]) -> bool:
    count = seen.partition(":")[0]
    return count.isdecimal() and revision(cards[: int(count)]) == seen


def arrived_since(seen: str, cards: list[str]) -> list[str]:
    """An import only appends, so its cards are known exactly. After any other change, every card may be new."""
    return cards[int(seen.partition(":")[0]) :] if has_only_grown(seen, cards) else cards
