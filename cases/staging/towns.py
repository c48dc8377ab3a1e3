"""Whether a painted grid makes a town, and whether it will do as an arena."""

from collections.abc import Sequence

from cases.staging.scenes import CELLS, FEWEST_ARENA_STREETS, LONGEST_SIDE, SHORTEST_SIDE, STANDARD_ARENA, STREET, Town

# Row and column, counted from 0.
Cell = tuple[int, int]
STANDARD_TOWN = ("HHHHHHH", "H.....H", "H.HPH.H", "H.....T", "H.HHP.H", "H.....H", "HHHHHHH")


def problem(rows: Sequence[str]) -> str:
    """Why these rows are no town, or "" if they are one."""
    if not SHORTEST_SIDE <= len(rows) <= LONGEST_SIDE or not SHORTEST_SIDE <= len(rows[0]) <= LONGEST_SIDE:
        return f"Jede Seite des Plans braucht {SHORTEST_SIDE} bis {LONGEST_SIDE} Felder."
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            return f"Reihe {number} ist nicht so lang wie die erste."
        if unknown := next((cell for cell in row if cell not in CELLS), None):
            return f"In Reihe {number} steht das unbekannte Feld „{unknown}“."
    return "" if _streets(rows) else "Der Plan braucht mindestens ein Straßenfeld."


def _streets(rows: Sequence[str]) -> set[Cell]:
    return {(row, column) for row, line in enumerate(rows) for column, cell in enumerate(line) if cell == STREET}


def reachable(rows: Sequence[str]) -> set[Cell]:
    """The largest network of streets, where scenes are played. Of equal ones, the first in reading order."""
    left, networks = _streets(rows), []
    while left:
        network = [min(left)]
        left.remove(network[0])
        for row, column in network:
            beside = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            left -= beside
            network += beside
        networks.append(network)
    largest: list[Cell] = max(networks, key=len, default=[])
    return set(largest)


def unreachable(rows: Sequence[str]) -> set[Cell]:
    return _streets(rows) - reachable(rows)


def is_arena(rows: Sequence[str]) -> bool:
    return not problem(rows) and len(reachable(rows)) >= FEWEST_ARENA_STREETS


def arena_or_standard(arena: Town) -> Town:
    """Light, weather and surface stay as they were chosen."""
    return arena if is_arena(arena.rows) else Town(rows=STANDARD_ARENA, world=arena.world)


def town_or_standard(town: Town) -> Town:
    return Town(rows=STANDARD_TOWN, world=town.world) if problem(town.rows) else town
