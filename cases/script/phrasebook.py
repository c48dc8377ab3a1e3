"""The scripted lines: one file in phrases/ for each voice and each tone, and plain.toml for everyone.

A line states nothing about the case and never owns up to the deed. It may use {name} and {detective}.
"""

import tomllib
from functools import cache
from pathlib import Path

from cases.script.talk import Beat
from common.frozen import Frozen

FOLDER = Path(__file__).parent / "phrases"


class Phrasebook(Frozen):
    # These fit anywhere, and stand in for sayings when an animal has none left.
    asides: tuple[str, ...] = ()
    # Before the facts.
    lead: dict[Beat, tuple[str, ...]]
    # After the facts. For a wants_* beat, this is the hint at what would help.
    close: dict[Beat, tuple[str, ...]] = {}


@cache
def phrasebook(name: str) -> Phrasebook:
    return Phrasebook.model_validate(tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8")))
