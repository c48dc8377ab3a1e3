"""Players, rooms, seats and the live engine. Knows no game."""
