"""What is said aloud in an assembly or in court."""

from cases.logic.world import Mood
from common.frozen import Frozen


class Line(Frozen):
    speaker: str
    text: str
    mood: Mood = "neutral"
    # Whether a model may say it in its own words.
    is_free: bool = False
