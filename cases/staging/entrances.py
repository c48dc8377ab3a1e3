"""How a new face comes on stage."""

from typing import Literal

Style = Literal["keiner", "enthuellung", "gewitter", "jackpot", "welle", "dschungel", "erzfeind"]
STYLES: dict[Style, str] = {
    "keiner": "Kein Auftritt",
    "enthuellung": "Enthüllung",
    "gewitter": "Gewitter",
    "jackpot": "Jackpot",
    "welle": "Welle",
    "dschungel": "Dschungel",
    "erzfeind": "Erzfeind",
}
USUAL_STYLE: Style = "enthuellung"
