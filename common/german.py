"""Numbers and lists in German sentences."""

from collections.abc import Iterable


def number(value: int) -> str:
    return f"{value:,}".replace(",", ".")


def counted(count: int, singular: str, plural: str) -> str:
    return f"{number(count)} {singular if count == 1 else plural}"


def listed(names: Iterable[str]) -> str:
    *first, last = list(names) or [""]
    return f"{', '.join(first)} und {last}" if first else last
