"""A card a line, typed in an editor or standing in one column of a table."""

import re
from typing import NamedTuple

from common.sheets import cell_fault
from games.cards.decks.draft import Draft
from games.cards.decks.headings import MAX_TITLE_ROWS, SECTIONS, Heading, heading_of, kind_of
from games.cards.decks.limits import MAX_CARD_LENGTH

MARKDOWN_HEADING = re.compile(r"#{1,6} |(?:\* ?){3,}$")
DECORATED = re.compile(r"[#*=\[-].*|.*:")
NO_HEADING = re.compile(r"[-*•] .*\w|schwarz|weiß|black|white", re.IGNORECASE)
PLURAL = re.compile(r"fragen|antworten|karten|questions|answers|cards", re.IGNORECASE)
# The bullets of Word's symbol fonts lie in the private use area.
BULLET = r"[•◦▪■●○‣·☐\uf000-\uf0ff]\s*+|o\t"
MARKERS = (
    re.compile(rf"{BULLET}|[-–—*+>→](?:\s++(?:\[[ x]\] )?|(?=[^\W\d][^*]*$))"),
    re.compile(r"\(?(?P<count>\d{1,5}|[a-z](?=\)))(?:(?:\.?\)|[.:]| [-–])(?:\s++|$|(?=[^\W\d]))|\t)"),
)
LABEL = re.compile(r"(?P<kind>Frage|Antwort|Question|Answer|Schwarz|Weiß|[FQA]) ?\d*+:\s++(?=\S)", re.IGNORECASE)
# For a question without underscores. The first spelling that occurs is the gap, and other dots stay dots.
DOTS = r"(?:\.(?: ?\.){2,}+|…[….]*+)"
PLACEHOLDER = rf"[\[({{<]{{1,2}} ?(?i:blank|lücke|leer|gap|{DOTS}) ?[\])}}>]++|\[ ?\]|\{{\}}|\bBLANK\b"
GAPS = [re.compile(gap) for gap in (PLACEHOLDER, rf"(?<![\w.…]){DOTS}", rf"{DOTS}(?! ?\w.*\?)")]
SPACED_GAP = re.compile(r"(?<!_)_(?: _(?!_)){2,}")


class Line(NamedTuple):
    number: int
    text: str
    # What its table says of it.
    kind: Heading | None = None
    pick: int = 1
    is_guess: bool = False


def add_lines(draft: Draft, lines: list[Line], sheet: str, section: Heading | None) -> None:
    headings = _headings(lines)
    draft.heading_lines += headings
    cards = iter(_without_markers([line for line in lines if line.number not in headings]))
    for line in lines:
        if line.number in headings:
            section = headings[line.number] if headings[line.number] in SECTIONS else section
        elif fault := cell_fault((card := next(cards)).text):
            draft.skip(f"{sheet}Zeile {line.number}: {fault}")
        else:
            _add_card(draft, card._replace(kind=card.kind or section), f"{sheet}Zeile {line.number}")


def looks_like_question(text: str) -> bool:
    return "_" in text or bool(re.search(r"\?\W*+$", text[-20:]) or _gap(text))


def _gap(text: str) -> re.Pattern[str] | None:
    return next((gap for gap in GAPS if len(text) < 2 * MAX_CARD_LENGTH and gap.search(text)), None)


def _add_card(draft: Draft, line: Line, place: str) -> None:
    written = line.text.replace("\\_", "_").replace("\\[", "[").replace("\\]", "]")
    is_question = line.kind is Heading.QUESTIONS or line.pick > 1 or looks_like_question(written)
    if "_" not in written and (line.kind is Heading.ANSWERS or not is_question):
        draft.add(written, place)
        return
    text = SPACED_GAP.sub("_", written)
    if "_" not in text and (gap := _gap(text)):
        text = re.sub(r"(?<=\w)_", " _", gap.sub("_", text))
    is_plain = "_" in text and text == written and line.kind is not Heading.ANSWERS
    draft.add(text, place, line.pick, is_guess=not is_plain and (line.is_guess or line.kind is not Heading.QUESTIONS))


def _headings(lines: list[Line]) -> dict[int, Heading | None]:
    """The lines that are no cards, by number, each with the section that it opens."""
    found: dict[int, Heading | None] = {}
    loose = {}
    for index, (number, text, kind, *_) in enumerate(lines):
        if kind:
            continue
        if MARKDOWN_HEADING.match(text):
            found[number] = None
        is_apart = index == 0 or lines[index - 1].number < number - 1 or lines[index - 1].number in found
        is_decorated, is_plural = bool(DECORATED.fullmatch(text)), bool(PLURAL.search(text))
        heading = None if NO_HEADING.fullmatch(text) else heading_of(text)
        # In the midst of cards, "Antwort" and "Karten" are cards.
        is_header = heading is Heading.CARDS and is_apart and (index <= MAX_TITLE_ROWS or is_decorated)
        if is_header or (heading in SECTIONS and (is_apart or is_decorated or is_plural)):
            found[number] = heading
        elif is_apart and is_plural and (is_decorated or index == 0) and heading_of(text, loosely=True) in SECTIONS:
            loose[number] = heading_of(text, loosely=True)
    # "Lustige Fragen:" opens a section only if the other one follows.
    if set((found | loose).values()) >= SECTIONS:
        found |= loose
    return dict.fromkeys((line.number for line in _title(lines, found)), None) | found


def _title(lines: list[Line], headings: dict[int, Heading | None]) -> list[Line]:
    above = lines[: next((index for index, line in enumerate(lines) if headings.get(line.number)), 0)]
    if len(above) > 1 and not {Heading.ANSWERS, Heading.CARDS} & set(headings.values()):
        return []
    if not above and len(lines) > 2 and lines[0].number + 1 < lines[1].number == lines[2].number - 1:
        # Without headings, only a line that stands alone above a block of questions or a list.
        opens = looks_like_question(lines[1].text) or any(marker.match(lines[1].text) for marker in MARKERS)
        above = lines[:opens]
    is_card = any(line.kind or looks_like_question(line.text) or MARKERS[0].match(line.text) for line in above)
    return [] if is_card or len(above) > MAX_TITLE_ROWS else above


def _without_markers(lines: list[Line]) -> list[Line]:
    """It takes a list to make a marker: a lone "1. FC Köln" keeps its number."""
    plain = list(lines)
    for marker in (*MARKERS, LABEL):
        found = [None, *(marker.match(line.text) for line in (plain if marker is LABEL else lines)), None]
        is_common = sum(map(bool, found)) > max(1, len(lines) / 2)
        for index, (before, match, after) in enumerate(zip(found, found[1:], found[2:], strict=False)):
            if match and (is_common or _follows(before, match) or _follows(match, after) or re.match(BULLET, match[0])):
                kind = kind_of(match.groupdict().get("kind", "")) or lines[index].kind
                plain[index] = lines[index]._replace(text=match.string[match.end() :], kind=kind)
    return plain


def _follows(first: re.Match[str] | None, second: re.Match[str] | None) -> bool:
    counts = [match.groupdict().get("count", "") for match in (first, second) if match]
    return len(counts) == 2 and (not "".join(counts).isdecimal() or int(counts[1]) - int(counts[0]) == 1)
