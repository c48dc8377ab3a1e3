"""„Was bisher geschah“, in pages that each fit a television. It holds only what the table has been shown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cases.sagas.logic import clues, story_objects
from games.detective.rules import view as solo
from games.detective.rules.saga_together.episode import Told
from games.detective.rules.saga_together.state import SagaState

T = TypeVar("T")
PER_PAGE = 4


@dataclass(frozen=True)
class Page:
    chapters: tuple[Told, ...] = ()
    clues: tuple[solo.Known, ...] = ()
    signs: tuple[tuple[int, str], ...] = ()


def chapters(state: SagaState) -> tuple[Told, ...]:
    """The last is this match's own."""
    case, ending = state.case, state.sitting.ending
    title = state.episode.great_case if state.episode.is_finale else case.title
    own = Told(number=state.episode.part, title=title, story_object=story_objects.of(case))
    if ending:
        culprit = next(one.who for one in case.suspects if one.who.name == case.culprit)
        # A court that was given up has not named anyone. That is left to the epilogue.
        is_named = ending.solved or not state.episode.bench or state.sitting.is_done
        own = own.but(culprit=culprit if is_named else None, solved=ending.solved)
    return (*state.episode.earlier, own)


def dossier(state: SagaState) -> tuple[solo.Known, ...]:
    return tuple(solo.known(clues.from_afar(card)) for card in state.carried)


def signs(state: SagaState) -> tuple[tuple[int, str], ...]:
    """Those that were met, each with its chapter."""
    counts = Counter(state.progress.noticed.chapters).items()
    by_chapter = dict(enumerate(state.episode.signs, 1))
    return tuple((chapter, sign) for chapter, count in counts for sign in by_chapter.get(chapter, ())[:count])


def pages(state: SagaState) -> list[Page]:
    return [
        *(Page(chapters=some) for some in _evenly(chapters(state))),
        *(Page(clues=some) for some in _evenly(dossier(state))),
        *(Page(signs=some) for some in _evenly(signs(state))),
    ]


def _evenly(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    count = -(-len(items) // PER_PAGE)
    for page in range(count):
        yield tuple(items[page * len(items) // count : (page + 1) * len(items) // count])
