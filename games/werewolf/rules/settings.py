"""The house rules that the host sets in the lobby."""

from typing import Annotated, Literal

from pydantic import Field

from common.frozen import Frozen

MIN_PLAYERS = 5
MAX_PLAYERS = 20

Trail = Literal["off", "subtle", "clear"]


class Settings(Frozen):
    night_seconds: Annotated[int, Field(ge=10, le=90)] = 20
    day_seconds: Annotated[int, Field(ge=30, le=900)] = 180
    vote_seconds: Annotated[int, Field(ge=15, le=180)] = 45
    voice: Literal["host", "screen", "all", "off"] = "host"
    tie: Literal["runoff", "spare"] = "runoff"
    reveal_roles: bool = True
    seer_learns: Literal["role", "side"] = "role"
    ghosts: bool = False
    wolf_trail: Trail = "off"
    owl_trail: Trail = "off"
    yawn: bool = True
    whispers: bool = False

    @property
    def may_be_apart(self) -> bool:
        """Whoever whispers by text is probably in a video call, perhaps on the very phone that they play on."""
        return self.whispers

    def for_video_call(self) -> "Settings":
        """Nothing that needs one room, and time to type."""
        return self.but(voice="all", wolf_trail="off", owl_trail="off", yawn=False, whispers=True, night_seconds=45)

    def for_one_table(self) -> "Settings":
        return self.but(voice="host", yawn=True, whispers=False, night_seconds=Settings().night_seconds)
