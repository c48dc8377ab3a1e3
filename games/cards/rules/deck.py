"""What a game needs from a deck."""

GAP = "________"
HAND = 5
ROUNDS = 5
MIN_SEATS = 3
MAX_SEATS = 6
MAX_SEATS_LARGE = 12


def rounds_for(seats: int, large_table: bool) -> int:
    return max(ROUNDS, seats) if large_table else ROUNDS


def answers_needed(seats: int) -> int:
    """Full hands. Played cards are shuffled back in, so this is enough for any number of rounds."""
    return seats * HAND
