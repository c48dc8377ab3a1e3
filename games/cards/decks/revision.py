"""Tells which cards reached a deck while a form for it stood open."""

import hashlib


def revision(cards: list[str]) -> str:
    """Names a list of cards, in far fewer bytes than a second copy in the form would take."""
    digest = hashlib.sha256("\n".join(cards).encode()).hexdigest()[:16]
    return f"{len(cards)}:{digest}"


def arrived_since(seen: str, cards: list[str]) -> list[str]:
    """An import only appends, so its cards are known exactly. After any other change, every card may be new."""
    count = seen.partition(":")[0]
    if count.isdecimal() and revision(cards[: int(count)]) == seen:
        return cards[int(count) :]
    return cards
