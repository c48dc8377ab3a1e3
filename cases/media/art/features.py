"""The pictures of a picture case: what an animal wears or answers, and the trace that it leaves."""

from typing import NamedTuple

from django.templatetags.static import static

from cases.logic.kinds.pictures.questions import QUESTIONS
from cases.logic.outfits import Piece
from cases.media.art import outfits


class Picture(NamedTuple):
    url: str
    trace_url: str
    alt: str


def picture(feature: str, value: str | None) -> Picture:
    """Without a value, that of the question."""
    if feature not in QUESTIONS:
        piece = Piece(garment=feature, look=value or "")
        return Picture(outfits.icon_url(piece), outfits.trace_url(piece), f"{piece.verb} {piece.words}")
    if value is None:
        return Picture(static(f"cases/answers/{feature}.svg"), "", QUESTIONS[feature].words)
    urls = (static(f"cases/answers/{value}{ending}.svg") for ending in ("", "-trace"))
    return Picture(next(urls), next(urls), QUESTIONS[feature].answers[value].claim)
