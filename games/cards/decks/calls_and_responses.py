"""Many Decks and CrCast, which share their keys and differ in how a card is written."""

from games.cards.decks.draft import Draft
from games.cards.decks.json_node import Node
from games.cards.rules.deck import GAP

KEYS = ("calls", "responses")


def read_calls_and_responses(root: Node) -> Draft:
    draft = Draft(name=root["name"].optional_text())
    for call in root["calls"].optional_elements():
        segments = _crcast_segments(call) if isinstance(call.value, dict) else _many_decks_segments(call)
        # Counted here, because two gaps side by side would read as one run of underscores.
        draft.add_question(GAP.join(segments), call.path, pick=len(segments) - 1)
    for response in root["responses"].optional_elements():
        text = " ".join(_crcast_segments(response)) if isinstance(response.value, dict) else response.text()
        draft.add_answer(text, response.path)
    return draft


def _crcast_segments(card: Node) -> list[str]:
    text = card["text"]
    return [text.value] if isinstance(text.value, str) else [segment.text() for segment in text.elements()]


def _many_decks_segments(call: Node) -> list[str]:
    """The texts before, between and after the gaps."""
    segments: list[list[str]] = [[]]
    for line in call.elements():
        for part in line.elements():
            if not isinstance(part.value, dict):
                segments[-1].append(part.text())
            elif part.has("text"):
                segments[-1].append(part["text"].text())
            else:
                segments.append([])
        segments[-1].append(" ")
    return ["".join(parts) for parts in segments]
