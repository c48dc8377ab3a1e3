"""Orders for recordings and pictures."""
