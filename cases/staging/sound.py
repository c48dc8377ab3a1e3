"""How a curator's choice of music, sound or video is stored."""

from typing import Annotated

from pydantic import Field

UNSET, SILENCE = "", "silence"
# Unset lets a more general choice apply; silence is a choice.
Sound = Annotated[str, Field(pattern=r"^(|silence|tune:[a-z_]+|recording:[0-9a-f-]{36})$")]


def finest(*choices: Sound) -> Sound:
    return next(filter(None, choices), UNSET)
