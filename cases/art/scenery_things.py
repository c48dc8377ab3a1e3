"""Which of the icons in static/cases/things/ shows a thing."""

FALLBACK = "evidence"


def icon_of(name: str) -> str:
    return FALLBACK
