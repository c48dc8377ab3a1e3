"""Decks as data: reading, writing and checking them."""
