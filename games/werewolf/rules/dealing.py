"""Which roles are dealt, and who gets which."""

from collections.abc import Mapping

from common.german import counted
from games.werewolf.rules.roles import ROLES
from games.werewolf.rules.settings import MAX_PLAYERS, MIN_PLAYERS

# Players: (wolves, special roles). Villagers fill the rest. Tuned with bots: see docs/werewolf.md.
SUGGESTIONS = {
    5: (1, "seer sleepwalker"),
    6: (1, "seer guard cupid"),
    7: (2, "seer witch hunter"),
    8: (2, "seer witch hunter"),
    9: (2, "seer witch guard cupid"),
    10: (3, "seer witch hunter guard sleepwalker"),
    11: (3, "seer witch hunter guard cupid"),
    12: (3, "seer witch hunter guard cupid"),
    13: (3, "seer witch hunter guard cupid"),
    14: (4, "seer witch hunter guard sleepwalker"),
    15: (4, "seer witch hunter guard watchman sleepwalker"),
    16: (4, "seer witch hunter guard cupid watchman"),
    17: (4, "seer witch hunter cupid watchman sleepwalker"),
    18: (5, "seer witch hunter guard watchman sleepwalker"),
    19: (5, "seer witch hunter guard cupid watchman sleepwalker"),
    20: (5, "seer witch hunter guard cupid watchman sleepwalker"),
}
FILLER = "villager"


def suggestion(players: int) -> dict[str, int]:
    wolves, specials = SUGGESTIONS[min(max(players, MIN_PLAYERS), MAX_PLAYERS)]
    return {"werewolf": wolves, **dict.fromkeys(specials.split(), 1)}


def objection(counts: Mapping[str, int], players: int) -> str | None:
    wolves = sum(count for key, count in counts.items() if ROLES[key].side == "wolves")
    if not wolves:
        return "Ohne Werwolf gibt es nichts zu jagen. Nimm mindestens einen dazu."
    if wolves * 2 >= players:
        return f"Mit {wolves} Werwölfen unter {players} Spielern hätten die Wölfe sofort gewonnen. Nimm weniger."
    if (surplus := sum(counts.values()) - players) > 0:
        return f"Das {'ist' if surplus == 1 else 'sind'} {counted(surplus, 'Rolle', 'Rollen')} mehr als Spieler."
    return None


def cards(counts: Mapping[str, int], players: int) -> tuple[str, ...]:
    filled = {**counts, FILLER: players - sum(counts.values())}
    return tuple(key for key in ROLES for _ in range(filled.get(key, 0)))
