"""The tunes that the browser synthesises, from static/cases/music/tunes/."""

from typing import NamedTuple


class Tune(NamedTuple):
    label: str
    # Of one pass.
    seconds: float


TUNES = {
    "title": Tune("Titelsong", 48.0),
    "prologue": Tune("Prolog", 14.0),
    "saga": Tune("Vorspann einer Saga", 40.0),
    "arc": Tune("Vorspann eines Arcs", 48.0),
    "newplayer": Tune("Ein neuer Spieler", 8.0),
    "transformation": Tune("Verwandlung", 16.0),
    "court": Tune("Einzug des Gerichts", 15.0),
    "chase": Tune("Verfolgungsjagd", 24.0),
    "fight": Tune("Showdown", 25.6),
    "winner": Tune("Siegermelodie", 24.0),
    "gift": Tune("Geschenk", 3.0),
    "credits": Tune("Abspann", 60.0),
    "schleichen": Tune("Auf leisen Pfoten", 38.4),
    "jazz": Tune("Mitternachtsjazz", 40.0),
    "spieluhr": Tune("Spieluhr", 32.0),
}
