"""Takes out the formatting that JSON Against Humanity files carry, since cards here are plain text."""

import html
import re
from html.entities import html5

# Also a written-out \n, but not the one in C:\neu.
LINE_BREAK = re.compile(r"(?i:</?br ?/?>)|\\n(?![a-zäöü])")
EMPHASIS = re.compile(r"<(i|b|u|em|strong|small)>([^<]*+)</\1>", re.IGNORECASE)
# Only around whole words, unlike in "Sch**ße". Single stars stay: "*hust*", "Lehrer*innen".
BOLD = re.compile(r"(?<![\w*])\*\*(?=\S)([^*]++)(?<=\S)\*\*(?![\w*])")
ENTITY = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|\w{2,32};)")


def without_markup(text: str) -> str:
    """Anything but line breaks, paired emphasis and complete entities is the card's own text."""
    text = LINE_BREAK.sub(" ", text)
    # Twice, for bold within italics.
    text = EMPHASIS.sub(r"\2", EMPHASIS.sub(r"\2", text))
    return ENTITY.sub(_character, BOLD.sub(r"\1", text))


def _character(entity: re.Match[str]) -> str:
    # html.unescape alone would find "&not" in "Brot&notfalls;".
    return html.unescape(entity[0]) if entity[1].startswith("#") else html5.get(entity[1], entity[0])
