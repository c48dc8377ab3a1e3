"""Bounds on decks and their files. docs/crazy-cards.md states them for users."""

MAX_FILE_BYTES = 10 * 1024 * 1024
MAX_JSON_VALUES = 500_000
# The JSON5 parser is pure Python and far slower than the JSON one.
MAX_JSON5_BYTES = 256 * 1024
MAX_JSON5_VALUES = 20_000
MAX_NESTING = 16
MAX_COLUMNS = 50

MAX_CARDS = 50_000
MAX_CARD_LENGTH = 500
MAX_NAME_LENGTH = 80
# Low enough that every deck fits through its admin form, and its export through the import.
MAX_DECK_BYTES = 4_000_000
