"""Bounds on table files. docs/catalogue.md states them for users."""

from common.archives import MEGABYTE

MAX_FILE_BYTES = 5 * MEGABYTE
MAX_ROWS = 5_000
MAX_COLUMNS = 50
MAX_TITLE_ROWS = 20
