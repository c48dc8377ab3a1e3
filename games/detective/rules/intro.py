"""How long each board of the prologue and the intro stands."""

from collections.abc import Sequence
from dataclasses import dataclass

from cases.logic.world import Character, Location
from games.detective.rules.view import CaseView

CHARACTERS_PER_SECOND = 11
SHORTEST_SECONDS = 2.0
# For a wanted poster's three growing bars.
BARS_SECONDS = 1.5
PROLOGUE = ("Eine Stadt voller Tiere.", "Jedes hat ein Geheimnis.", "Doch nur einer sieht ganz genau hin.")
PROLOGUE_SECONDS = 14.0
# One pass of the title tune in static/detective/tunes.js.
SONG_SECONDS = 32.0


@dataclass(frozen=True)
class Board:
    kind: str
    text: str
    seconds: float
    who: Character | None = None
    place: Location | None = None


def reading_time(text: str) -> float:
    return max(SHORTEST_SECONDS, len(text) / CHARACTERS_PER_SECOND)


def stretched(needs: Sequence[float], seconds: float) -> list[float]:
    """Spare time is shared out evenly. With too little, the boards keep theirs and the music repeats."""
    spare = max(seconds - sum(needs), 0) / len(needs)
    return [need + spare for need in needs]


def boards(view: CaseView) -> list[Board]:
    prologue = [*(("prologue", line, None, None) for line in PROLOGUE), ("prologue", view.intro, None, None)]
    song: list[tuple[str, str, Character | None, Location | None]] = [
        ("title", view.title, None, None),
        ("city", view.city, None, view.stops[0].place),
        ("file", f"{view.deed} Es geschah {' oder '.join(time.when for time in view.times)}.", None, None),
        *(("suspect", f"{row.who.name}, {row.who.species}", row.who, None) for row in view.rows),
        *(("place", stop.place.name, None, stop.place) for stop in view.stops),
        ("question", "Wer war es?", None, None),
        ("go", "Los geht’s!", view.detective, None),
    ]
    timed = []
    for part, length in ((prologue, PROLOGUE_SECONDS), (song, SONG_SECONDS)):
        needs = [reading_time(text) + BARS_SECONDS * (kind == "suspect") for kind, text, _, _ in part]
        for (kind, text, who, place), seconds in zip(part, stretched(needs, length), strict=True):
            timed.append(Board(kind, text, round(seconds, 2), who, place))
    return timed
