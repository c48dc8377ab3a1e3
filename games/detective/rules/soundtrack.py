"""What is heard in a case's intro and after its verdict. A match stores it, since a room's rules ask no database."""

from cases.staging.tunes import TUNES
from common.frozen import Frozen


class Piece(Frozen):
    """A built-in tune, a recording, or with neither, silence."""

    tune: str = ""
    url: str = ""
    seconds: float = 0
    # The tune for a browser that cannot play the recording.
    fallback: str = ""

    @property
    def playable(self) -> dict[str, object] | None:
        """As the page wants it."""
        return self.model_dump(exclude_defaults=True) or None


def _built_in(tune: str) -> Piece:
    return Piece(tune=tune, seconds=TUNES[tune].seconds)


class Soundtrack(Frozen):
    prologue: Piece = _built_in("prologue")
    title: Piece = _built_in("title")
    winner: Piece = _built_in("winner")
    # The narrator's recordings of the prologue's lines, each with its text.
    voices: tuple[tuple[str, Piece], ...] = ()
