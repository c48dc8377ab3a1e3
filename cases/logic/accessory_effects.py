"""What an accessory can do in a case."""

from typing import Literal

AccessoryEffect = Literal["serum", "prints", "find", "hint", "attempt"]

EFFECTS: dict[AccessoryEffect, str] = {
    "serum": "Geständnis ohne Gegenbeweis",
    "prints": "Zwei Namen, einer ist schuldig",
    "find": "Sicherer Fund",
    "hint": "Tipp",
    "attempt": "Zusätzliche Anklage",
}
# The engine's own words, so that no description can promise the player something else.
PROMISES: dict[AccessoryEffect, str] = {
    "serum": "Das Tier, mit dem du sprichst, gibt seine Flunkerei zu, auch ohne Gegenbeweis.",
    "prints": "Nennt zwei Tiere, und eines davon war es. Kostet einen Versuch und den dritten Stern.",
    "find": "Bringt dir sofort einen Fund, der dir noch fehlt, egal wo er liegt.",
    "hint": "Sagt dir, wer nach deinen Karten ausscheidet, oder sonst die nächsten Schritte. Kostet keinen Stern.",
    "attempt": "Du darfst in diesem Fall einmal mehr anklagen. Setz es vor deinem letzten Versuch ein.",
}
