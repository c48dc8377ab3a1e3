"""The catalogue and the decks as one file, to move them between installations."""
