"""The soundtrack that the game settings ask for, alone and in a room."""

from collections.abc import Iterable
from contextlib import suppress

from cases.media.recordings import sounds
from cases.sagas import narrations
from cases.script.spoken import PROLOGUE
from cases.seal import SealBroken
from cases.staging.sound import Sound
from games.detective.rules.soundtrack import Piece, Soundtrack
from games.detective.solo import plays, recording_links


def soundtrack(*, teaser: str | None = None) -> Soundtrack:
    """With the `teaser` of a case whose prologue is due, it has the narrator's voice too."""
    settings = plays.settings()
    return Soundtrack(
        prologue=_piece(settings.prologue, "prologue"),
        title=_piece(settings.title_song, "title"),
        winner=_piece(settings.winner_tune, "winner"),
        voices=() if teaser is None else _voices((*PROLOGUE, teaser)),
    )


def winner() -> sounds.Playable | None:
    return sounds.chosen(plays.settings().winner_tune, usual="winner")


def _piece(choice: Sound, tune: str) -> Piece:
    return Piece.model_validate(sounds.chosen(choice, usual=tune) or {})


def _voices(texts: Iterable[str]) -> tuple[tuple[str, Piece], ...]:
    """No prologue is a secret, so one address serves all the phones of a room."""
    with suppress(SealBroken):
        return tuple(
            (text, Piece.model_validate(recording_links.playable(recording, recording_links.ANY_DEVICE)))
            for text, recording in narrations.recordings_for(texts).items()
        )
    return ()
