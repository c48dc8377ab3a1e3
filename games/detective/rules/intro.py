"""How long each board of a prologue, an intro or a title sequence stands."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from cases.logic.world import Character, Location, StoryObject
from cases.script import mentions
from cases.script.spoken import PROLOGUE
from games.detective.rules.soundtrack import Piece, Soundtrack
from games.detective.rules.view import CaseView

CHARACTERS_PER_SECOND = 11
SHORTEST_SECONDS = 2.0
# For a wanted poster's three growing bars.
BARS_SECONDS = 1.5
# For the usual sentence that describes the story's object in each state.
EXHIBIT_SECONDS = {"before": 5.0, "after": 7.0}
# What fits on a small phone.
BOARD_CHARACTERS = 220
# In a case's intro, which comes again and again. A song that is longer still is faded out.
MOST_SPARE_SECONDS = 8.0
BREATH_SECONDS = 0.5
CATCHWORD_SECONDS = 1.2
CATCHWORDS_SHARE = 1 / 3
MOST_CATCHWORDS = 4
STOCK_CATCHWORDS = ("Geheimnisse", "Spuren", "Ausreden")
# After these articles a noun stands in its plain form. A second capital would make it part of a name.
_NOUN = re.compile(r"\b(?i:die|das|der|k?eine?) (?:[a-zäöüß]+e[rs]? )?([A-ZÄÖÜ][a-zäöüß]{4,17})\b(?![ -][A-ZÄÖÜ]|-)")


@dataclass(frozen=True)
class Board:
    kind: str
    text: str
    who: Character | None = None
    place: Location | None = None
    caption: str = ""
    # Lines that appear one after the other.
    lines: tuple[str, ...] = ()
    # With its share of the song's spare time.
    seconds: float = 0
    # In place of the song of the whole sequence.
    song: Piece | None = None
    voice: Piece | None = None
    # The state in which an "exhibit" shows the story's object. Its words come with the picture.
    state: str = ""

    @property
    def needs(self) -> float:
        if self.state:
            return EXHIBIT_SECONDS[self.state]
        if self.kind == "catchwords":
            return max(SHORTEST_SECONDS, sum(map(_catchword_time, self.lines)))
        words = " ".join(filter(None, (self.caption, self.text, *self.lines)))
        spoken = self.voice.seconds + BREATH_SECONDS if self.voice else 0
        return max(reading_time(words), spoken) + BARS_SECONDS * (self.kind == "suspect")

    def needs_for(self, words: str) -> float:
        """For an exhibit whose sentence is longer than usual."""
        return max(self.needs, reading_time(words))


def reading_time(text: str) -> float:
    return max(SHORTEST_SECONDS, len(text) / CHARACTERS_PER_SECOND)


def _catchword_time(word: str) -> float:
    return max(CATCHWORD_SECONDS, len(word) / CHARACTERS_PER_SECOND)


def stretched(needs: Sequence[float], seconds: float) -> list[float]:
    """Spare time is shared out evenly. With too little, the boards keep theirs and the music repeats."""
    spare = max(seconds - sum(needs), 0) / len(needs)
    return [need + spare for need in needs]


def timed(untimed: Sequence[Board], song_seconds: float) -> list[Board]:
    times = stretched([board.needs for board in untimed], song_seconds)
    return [replace(board, seconds=seconds) for board, seconds in zip(untimed, times, strict=True)]


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in mentions.sentences(" ".join(text.split()))]


def pages(text: str) -> list[str]:
    """A long text in pieces that each fit a board, cut between sentences wherever one is short enough."""
    filled: list[str] = []
    for sentence in sentences(text):
        for piece in [sentence] if len(sentence) <= BOARD_CHARACTERS else sentence.split():
            if filled and len(filled[-1]) + len(piece) < BOARD_CHARACTERS:
                filled[-1] += f" {piece}"
            else:
                filled.append(piece)
    return filled


def catchwords(story: str, song_seconds: float) -> list[Board]:
    """Decoration, taken from a text that the player is shown anyway: only as many as fit their share of the song."""
    nouns = sorted(dict.fromkeys(_NOUN.findall(story)), key=len, reverse=True)
    distinct = [noun for noun in nouns if not any(noun.lower() in other for other in nouns)]
    words = list(dict.fromkeys([*distinct, *STOCK_CATCHWORDS]))[:MOST_CATCHWORDS]
    ends = accumulate(map(_catchword_time, words))
    room = song_seconds * CATCHWORDS_SHARE
    fitting = tuple(word for word, end in zip(words, ends, strict=True) if max(end, SHORTEST_SECONDS) <= room)
    return [Board("catchwords", "", lines=fitting)] if fitting else []


def _timed_to(song: Piece, untimed: Sequence[Board]) -> list[Board]:
    return timed(untimed, min(song.seconds, sum(board.needs + MOST_SPARE_SECONDS for board in untimed)))


def boards(view: CaseView, soundtrack: Soundtrack) -> list[Board]:
    song = [
        Board("title", view.title),
        Board("city", view.city, place=view.stops[0].place),
        *_file(view),
        *catchwords(f"{view.deed} {view.intro}", soundtrack.title.seconds),
        *_lineup(view),
        Board("go", "Los geht’s!", view.detective),
    ]
    opening, voices = soundtrack.prologue, dict(soundtrack.voices)
    teaser = Board("prologue", view.intro, voice=voices.get(view.intro))
    if opening.url:
        # An upload may speak the fixed lines itself, so they have it to themselves.
        prologue, song = [Board("prologue", line, song=opening) for line in PROLOGUE], [teaser, *song]
    else:
        prologue = [Board("prologue", line, song=opening, voice=voices.get(line)) for line in PROLOGUE]
        prologue.append(replace(teaser, song=opening))
    return [*_timed_to(opening, prologue), *_timed_to(soundtrack.title, song)]


def chapter_boards(view: CaseView, soundtrack: Soundtrack, task: str = "") -> list[Board]:
    """The narrator has just given the title, the city and the mood. `task` is what a court will ask for."""
    song = [*_file(view), *_lineup(view), *([Board("blurb", task, caption="Dein Auftrag")] if task else [])]
    return _timed_to(soundtrack.title, [*song, Board("go", "Los geht’s!", view.detective)])


def _exhibits(view: CaseView) -> list[Board]:
    """A drawing is shown before and after the deed. A curator's picture has only one state."""
    shown = view.story_object or StoryObject()
    captions = {"after": ""} if shown.picture else {"before": "Vorher", "after": "Und jetzt?"} if shown.drawing else {}
    scene = view.stops[0].place
    return [Board("exhibit", "", place=scene, caption=caption, state=state) for state, caption in captions.items()]


def _file(view: CaseView) -> list[Board]:
    rules = (page for rule in view.puzzle.rules() for page in pages(rule))
    return [
        *_exhibits(view),
        *(Board("file", text) for text in (view.deed, *pages(view.puzzle.premise()))),
        *(Board("blurb", page, caption=f"{view.puzzle.title}: die Regeln") for page in rules),
    ]


def _lineup(view: CaseView) -> list[Board]:
    return [
        *(Board("suspect", f"{row.who.name}, {row.who.species}", row.who) for row in view.rows),
        *(Board("place", stop.place.name, place=stop.place) for stop in view.stops),
        Board("question", "Wer war es?"),
    ]
