"""The tunes that the browser synthesises, from static/detective/tunes.js."""

from typing import NamedTuple


class Tune(NamedTuple):
    label: str
    # Of one pass.
    seconds: float


TUNES = {"title": Tune("Titelsong", 32.0)}
