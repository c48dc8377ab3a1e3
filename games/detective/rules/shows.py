"""The staged moments of sagas and arcs. Each has a template, and static/detective/shows/ plays it to its sound."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from cases.logic.world import Character, Location, Mood, StoryObject
from cases.staging.entrances import USUAL_STYLE, Style
from cases.staging.tunes import TUNES
from games.detective.rules import intro
from games.detective.rules.intro import Board

# What `cases.media.recordings.sounds.playable` gives; None is silence.
Heard = Mapping[str, Any] | None

SILENT_ENTRANCE_SECONDS = 2.4
SILENT_CEREMONY_SECONDS = 9.0
SILENT_ROLL_SECONDS = 30.0
PARTS_PER_BOARD = 5


def _length(sound: Heard, silent: float) -> float:
    return float(sound["seconds"] or silent) if sound else silent


@dataclass(frozen=True)
class Titles:
    template: ClassVar[str] = "detective/shows/titles.html"
    kind: Literal["saga", "arc"]
    name: str
    blurb: str = ""
    theme: str = ""
    cast: Sequence[Character] = ()
    # The names of the chapters or stations.
    parts: Sequence[str] = ()
    song: Heard = None

    @property
    def boards(self) -> list[Board]:
        seconds, is_saga = _length(self.song, 0), self.kind == "saga"
        parts = [f"{number}. {name}" for number, name in enumerate(self.parts, 1)]
        lists = [tuple(parts[start : start + PARTS_PER_BOARD]) for start in range(0, len(parts), PARTS_PER_BOARD)]
        untimed = [
            Board("name", self.name, caption="Eine Saga" if is_saga else "Ein Arc"),
            *(Board("theme", page) for page in intro.pages(self.theme)),
            *intro.catchwords(f"{self.theme} {self.blurb}", seconds),
            *(Board("blurb", page) for page in intro.pages(self.blurb)),
            *(Board("star", who.name, who, caption=who.species) for who in self.cast),
            *(Board("parts", "", caption="Die Kapitel" if is_saga else "Die Sagas", lines=lines) for lines in lists),
            Board("go", "Die Saga beginnt!" if is_saga else "Die Reise beginnt!"),
        ]
        return intro.timed(untimed, seconds)


@dataclass(frozen=True)
class Telling:
    template: ClassVar[str] = "detective/shows/telling.html"
    heading: str
    text: str
    recording: Heard = None
    place: Location | None = None
    city: str = ""
    speaker: Character | None = None
    # It goes on from where it is if it was playing a moment ago, as the winner's tune does before an epilogue.
    music: Heard = None
    # A small line over the heading, such as "Kapitel 2".
    caption: str = ""
    mood: Mood = "neutral"
    # It stands at the place, as the deed left it or as the story does.
    story_object: StoryObject | None = None
    is_mended: bool = False

    @property
    def seconds(self) -> float:
        return _length(self.recording, intro.reading_time(self.text))

    @property
    def paragraphs(self) -> list[list[tuple[float, str]]]:
        """Each sentence with the share of the time at which it begins."""
        split = [sentences for line in self.text.splitlines() if (sentences := intro.sentences(line))]
        length = sum(len(sentence) for sentences in split for sentence in sentences)
        told = 0
        paragraphs: list[list[tuple[float, str]]] = []
        for sentences in split:
            paragraphs.append([])
            for sentence in sentences:
                paragraphs[-1].append((told / length, sentence))
                told += len(sentence)
        return paragraphs


@dataclass(frozen=True)
class Entrance:
    template: ClassVar[str] = "detective/shows/entrance.html"
    animal: Character
    style: Style = USUAL_STYLE
    is_return: bool = False
    sound: Heard = None

    @property
    def seconds(self) -> float:
        return _length(self.sound, SILENT_ENTRANCE_SECONDS)


@dataclass(frozen=True)
class Transformation:
    template: ClassVar[str] = "detective/shows/transformation.html"
    host: Character
    demon: Character
    sound: Heard = None

    @property
    def seconds(self) -> float:
        return _length(self.sound, SILENT_CEREMONY_SECONDS)


@dataclass(frozen=True)
class CourtEntry:
    template: ClassVar[str] = "detective/shows/court_entry.html"
    judge: Character
    song: Heard = None

    @property
    def seconds(self) -> float:
        return _length(self.song, SILENT_CEREMONY_SECONDS)


@dataclass(frozen=True)
class Gift:
    template: ClassVar[str] = "detective/shows/gift.html"
    name: str
    description: str
    picture: str
    seconds: ClassVar[float] = TUNES["gift"].seconds


@dataclass(frozen=True)
class Roll:
    template: ClassVar[str] = "detective/shows/roll.html"
    title: str
    text: str = ""
    cast: Sequence[Character] = ()
    song: Heard = None

    @property
    def seconds(self) -> float:
        return _length(self.song, SILENT_ROLL_SECONDS)


@dataclass(frozen=True)
class Video:
    template: ClassVar[str] = "detective/shows/video.html"
    url: str


@dataclass(frozen=True)
class Scene:
    template: ClassVar[str] = "detective/shows/scene.html"
    spec: dict[str, Any]

    @property
    def as_json(self) -> str:
        return json.dumps(self.spec)

    @property
    def key(self) -> str:
        """The same for the same scene, so that a patch of the page leaves a running one alone."""
        return hashlib.sha256(self.as_json.encode()).hexdigest()[:12]


Show = Titles | Telling | Entrance | Transformation | CourtEntry | Gift | Roll | Video | Scene
