"""Highest Number: the smallest game that uses every part of the engine, timers and slow work included."""
